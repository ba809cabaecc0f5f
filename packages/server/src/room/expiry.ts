import { reasonOf } from '../refused.ts'
import type { Rooms } from './rooms.ts'

const HOUR_MS = 3_600_000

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
