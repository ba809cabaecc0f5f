import type { Rooms } from './rooms.ts'

const HOUR_MS = 3_600_000

/** Now and every hour, deletes the rooms that nobody has opened for `keepDays`. Returns a function that stops it. */
export async function expireRooms(rooms: Rooms, keepDays: number): Promise<() => void> {
  const { store, clock, log } = rooms.services
  let cancel: () => void

  async function sweep(): Promise<void> {
    cancel = clock.after(HOUR_MS, sweep)
    try {
      for (const id of rooms.heldIds) await store.markUsed(id, clock.now())
      await store.deleteUnusedSince(clock.now() - keepDays * 24 * HOUR_MS)
    } catch (error) {
      log.error({ err: error }, 'could not expire rooms')
    }
  }

  await sweep()
  return (): void => cancel()
}
