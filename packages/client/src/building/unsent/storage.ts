import type { SavedBatch } from '@mazemates/sdk/building/unsent-work'
import { recall, remember } from '../../ui/storage.ts'

const TAKEN_KEPT = 50
/** Bytes that one call turns into text. A function takes only so many arguments. */
const BYTES_AT_ONCE = 8192

interface Entry {
  readonly batches: SavedBatch[]
  /** Set by a page that is closing. Without it, the page may still be open in another tab. */
  readonly isLeft: boolean
}

function prefixOf(room: string): string {
  return `mazemates.unsent.${room}.`
}

/** Each page writes under a key of its own, so that two tabs never overwrite each other. */
export function keyFor(room: string, page: string): string {
  return prefixOf(room) + page
}

function writeBytes(_: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value
  let text = ''
  for (let at = 0; at < value.length; at += BYTES_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, value.subarray(at, at + BYTES_AT_ONCE))
  }
  return { base64: btoa(text) }
}

function readBytes(_: string, value: { base64?: string } | null): unknown {
  return value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0))
}

/** An entry with no batches is removed. Returns false if the storage is blocked or full. */
export function store(key: string, entry: Entry): boolean {
  try {
    if (entry.batches.length === 0) localStorage.removeItem(key)
    else localStorage.setItem(key, JSON.stringify(entry, writeBytes))
    return true
  } catch {
    return false
  }
}

function keysOf(room: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(room)))
  } catch {
    return []
  }
}

/** Hands each of a room's entries to `takeUp`, and removes it if that returns true. */
export function takeEntries(room: string, takeUp: (entry: Entry, key: string) => boolean): void {
  for (const key of keysOf(room)) {
    try {
      if (!takeUp(JSON.parse(localStorage.getItem(key) as string, readBytes), key)) continue
    } catch {
      // It is damaged, or a later release wrote it. It stays where it is.
      continue
    }
    localStorage.removeItem(key)
    remember('taken', [key, ...recall<string[]>('taken', [])].slice(0, TAKEN_KEPT))
  }
}

/** Whether another page has taken this entry up. That it is gone proves nothing: the storage may have been cleared. */
export function wasTaken(key: string): boolean {
  return recall<string[]>('taken', []).includes(key)
}
