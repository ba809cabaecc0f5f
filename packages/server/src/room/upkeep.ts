import { reasonOf } from '../errors.ts'
import type { Rooms } from './rooms.ts'

const HOUR_MS = 3_600_000
const CHECK_EVERY_MS = 1000

/** Now and every hour, deletes the rooms that nobody has opened for `keepDays`. Returns a function that stops it. */
export async function expireRooms(rooms: Rooms, keepDays: number): Promise<() => void> {
  const { store, clock, log } = rooms.services
  let cancel: () => void

  async function sweep(): Promise<void> {
    cancel = clock.after(HOUR_MS, sweep)
    try {
      await store.markUsed(rooms.heldIds, clock.now())
      const count = await store.deleteUnusedSince(clock.now() - keepDays * 24 * HOUR_MS)
      await store.countRooms()
      if (count > 0) log.info({ count }, 'rooms expired')
    } catch (error) {
      log.error({ reason: reasonOf(error) }, 'could not expire rooms')
    }
  }

  await sweep()
  return (): void => cancel()
}

/** Every second, checks the store, and unloads rooms that another server has taken. Returns a function that stops it. */
export function checkLeases(rooms: Rooms): () => void {
  const { store, clock, log } = rooms.services
  let stopped = false
  let wasUp = true
  let cancel = clock.after(CHECK_EVERY_MS, check)

  async function check(): Promise<void> {
    try {
      await store.check(rooms.all.map(({ lease }) => lease))
      if (!wasUp) log.warn('store is back')
      wasUp = true
    } catch (error) {
      if (wasUp && !stopped) log.error({ reason: reasonOf(error) }, 'store is down')
      wasUp = false
    }
    if (!stopped) cancel = clock.after(store.isUp ? CHECK_EVERY_MS : CHECK_EVERY_MS / 4, check)
  }

  return (): void => {
    stopped = true
    cancel()
  }
}
