import { reasonOf } from '../errors.ts'
import type { Rooms } from './rooms.ts'

const HOUR_MS = 3_600_000
const CHECK_EVERY_MS = 1000

/** Runs the task now, and again `ms` after each run ends. Resolves after the first, with a function that stops it. */
async function repeat({ services }: Rooms, ms: number, task: () => Promise<void>): Promise<() => void> {
  let stopped = false
  let cancel: () => void

  async function run(): Promise<void> {
    await task()
    if (!stopped) cancel = services.clock.after(ms, run)
  }

  await run()
  return (): void => {
    stopped = true
    cancel()
  }
}

/**
 * Counts the hours that the server runs, and deletes the rooms that nobody has opened in `keepDays` of them. The hours
 * come from a timer, which no change of the date moves. Returns a function that stops it.
 */
export function expireRooms(rooms: Rooms, keepDays: number): Promise<() => void> {
  const { store, clock, log } = rooms.services
  let uptime: number | undefined

  return repeat(rooms, HOUR_MS, async () => {
    try {
      uptime = await store.countHour(uptime)
      await store.noteDate(clock.now())
      await store.markUsed(rooms.heldIds)
      const count = await store.deleteUnused(keepDays)
      if (count > 0) log.info({ count }, 'rooms expired')
    } catch (error) {
      log.error({ reason: reasonOf(error) }, 'could not expire rooms')
    }
    await store.recount().catch((error) => log.error({ reason: reasonOf(error) }, 'could not count rooms'))
  })
}

/** Every second, gives freed space back, and checks whether the disk is full. Returns a function that stops it. */
export function tendDisk(rooms: Rooms): Promise<() => void> {
  const { store, log } = rooms.services
  let wasFull = false
  let lastFailure = ''

  return repeat(rooms, CHECK_EVERY_MS, async () => {
    if (!store.isUp) return
    const failure = await store.space.tend().then(() => '', reasonOf)
    if (failure && failure !== lastFailure) log.error({ reason: failure }, 'could not tend the disk')
    const { isFull } = store.space
    if (isFull && !wasFull) log.error('the disk is full: changes are refused until there is space')
    if (!isFull && wasFull) log.warn('the disk has space again')
    wasFull = isFull
    lastFailure = failure
  })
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
