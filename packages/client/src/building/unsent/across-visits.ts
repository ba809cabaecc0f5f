import type { UnsentWork } from '@mazemates/sdk/building/unsent-work'
import type { Room } from '@mazemates/sdk/room'
import { nanoid } from 'nanoid'
import { say } from '../../room/message.ts'
import { keyFor, store, takeEntries, wasTaken } from './storage.ts'

/** Most work is answered sooner than this, and so is never written. */
const WRITE_AFTER_MS = 1000
const NOT_STORED = 'This browser cannot store your drawing. Keep the page open until it says Saved.'

/** Keeps unconfirmed work in the browser's storage, and takes up what other pages of this room have left there. */
export function keepAcrossVisits(room: Room, work: UnsentWork): void {
  let key = keyFor(room.id, nanoid())
  /** Lets go of the work that is in the storage. Null while none is. */
  let release: (() => void) | null = null
  let timer: ReturnType<typeof setTimeout> | undefined
  let hasWarned = false
  let isClosing = false

  /** Returns whether all the work is stored. */
  function write(): boolean {
    yieldIfTaken()
    clearTimeout(timer)
    timer = undefined
    if (work.isEmpty && !release) return true
    const copy = work.save()
    const isStored = store(key, { batches: copy.saved, isLeft: isClosing })
    if (isStored) release = work.isEmpty ? null : copy.release
    else if (!hasWarned && room.status !== 'connected') {
      hasWarned = true
      say(NOT_STORED, 'warning')
    }
    return isStored
  }

  function writeSoon(): void {
    if (work.isEmpty) write()
    else timer ??= setTimeout(write, WRITE_AFTER_MS)
  }

  function yieldIfTaken(): void {
    if (!release || !wasTaken(key)) return
    const letGo = release
    release = null
    key = keyFor(room.id, nanoid())
    letGo()
    say('Another tab has taken over saving your drawing.')
  }

  /** A page that crashed marked nothing as left, so a new page takes all. An open tab then lets go of its own. */
  function takeUp(which: 'all' | 'left'): void {
    if (room.status !== 'connected' || room.whyNot('play')) return
    takeEntries(room.id, ({ batches, isLeft }, entryKey) => {
      if (entryKey === key || (which === 'left' && !isLeft)) return false
      work.resume(batches)
      return true
    })
    write()
  }

  work.emitter.on('change', writeSoon)
  let wasConnected = true
  room.on('change', () => {
    if (wasConnected === (room.status === 'connected')) return
    wasConnected = !wasConnected
    takeUp('left')
    writeSoon()
  })
  room.on('closed', ({ code }) => {
    if (code !== 'deleted') return
    work.save().release()
    takeEntries(room.id, () => true)
  })
  addEventListener('storage', yieldIfTaken)
  // A phone may end a hidden page without another event, and a page that was frozen has missed the storage's events.
  document.addEventListener('visibilitychange', write)
  addEventListener('pagehide', () => {
    isClosing = true
    write()
  })
  addEventListener('pageshow', () => {
    isClosing = false
    write()
  })
  addEventListener('beforeunload', (event) => {
    if (!write()) event.preventDefault()
  })
  takeUp('all')
}
