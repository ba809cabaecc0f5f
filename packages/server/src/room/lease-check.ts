import { reasonOf } from '../refused.ts'
import type { Rooms } from './rooms.ts'

const CHECK_EVERY_MS = 1000

/** Every second, learns whether the store answers and drops the rooms that are no longer ours. Returns its stop. */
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
