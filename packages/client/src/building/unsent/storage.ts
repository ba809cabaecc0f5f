import type { SavedBatch } from '@mazemates/sdk/building/unsent-work'
import * as z from 'zod/mini'
import { recall, remember } from '../../ui/storage.ts'

const TAKEN_KEPT = 50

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
  return value instanceof Uint8Array ? { base64: z.util.uint8ArrayToBase64(value) } : value
}

function readBytes(_: string, value: { base64?: string } | null): unknown {
  return value?.base64 === undefined ? value : z.util.base64ToUint8Array(value.base64)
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
