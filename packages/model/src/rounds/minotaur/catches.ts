import type { InCorner } from '../arena/arena.ts'
import { extrasOf, isExtra } from '../outcome.ts'
import type { Judge, Moment, Outcome, RoundState } from '../round-kind.ts'

/** Whoever is caught can walk on, but catches nobody for this long. */
const STUNNED_MS = 2000
/** A racer who stands still this long is taken to be away. The judge looks for them once a second. */
const DOZE_MS = 15_000
const LOOK_EVERY_MS = 1000

/** A minotaur has no corner. */
export interface Chasing extends Partial<InCorner> {
  /** It leaves out those in which either was dozing. */
  readonly catches: number
  readonly caught?: { readonly time: number; readonly cell: number; readonly by: number }
  /**
   * Set until a racer's first step, and again while they seem to be away. Their seconds stop at this time,
   * and a catch that they are part of scores for nobody. A step undoes it.
   */
  readonly dozedAt?: number
}

export type Chase = RoundState<Chasing, never>
export type ChaseRole = 'runner' | 'stunned' | 'hunter' | 'minotaur'

export function roleOf({ progress }: Chase, id: number, time: number): ChaseRole {
  if (isExtra(id)) return 'minotaur'
  const caught = progress[id]?.caught
  if (!caught) return 'runner'
  return time < caught.time + STUNNED_MS ? 'stunned' : 'hunter'
}

export function runnersOf({ racers, progress }: Chase): number[] {
  return racers.filter((seat) => !progress[seat]?.caught)
}

export function huntersOf(round: Chase, time: number): number[] {
  return [...extrasOf(round), ...round.racers.filter((seat) => roleOf(round, seat, time) === 'hunter')]
}

/** Those who share this walker's cell, or have just swapped cells with them. */
function metBy(id: number, { steps, cells }: Moment): number[] {
  const own = steps.find(({ seat }) => seat === id)
  const met = steps.filter(({ from, to }) => from === own?.to && to === own.from).map(({ seat }) => seat)
  const cell = cells.get(id)
  for (const [other, otherCell] of cells) if (otherCell === cell && other !== id) met.push(other)
  return met
}

/** A catch is a hunter and a runner on one cell at one time, or swapping cells. Every hunter who is there counts it. */
export class CatchJudge implements Judge<Chasing, never> {
  /** When each who was caught begins to hunt. Earliest first. */
  private wakings: { readonly seat: number; readonly time: number }[] = []
  private readonly steppedAt = new Map<number, number>()
  private nextLookAt = DOZE_MS

  get nextAt(): number {
    return Math.min(this.wakings[0]?.time ?? Number.POSITIVE_INFINITY, this.nextLookAt)
  }

  settle(round: Chase, moment: Moment): Outcome<Chasing, never> | null {
    const { time, cells } = moment
    const progress = this.settleDozing(round, moment)
    const latest = (id: number): Chasing => progress[id] ?? (round.progress[id] as Chasing)
    const isAwake = (id: number): boolean => latest(id).dozedAt === undefined
    for (const [runner, catchers] of this.catchesAt(round, moment)) {
      const [by] = catchers
      progress[runner] = { ...latest(runner), caught: { time, cell: cells.get(runner) as number, by } }
      this.wakings.push({ seat: runner, time: time + STUNNED_MS })
      for (const hunter of isAwake(runner) ? [...catchers].filter(isAwake) : []) {
        progress[hunter] = { ...latest(hunter), catches: latest(hunter).catches + 1 }
      }
    }
    return Object.keys(progress).length > 0 ? { progress } : null
  }

  private settleDozing({ racers, progress }: Chase, { time, steps }: Moment): Record<number, Chasing> {
    const changed: Record<number, Chasing> = {}
    for (const { seat } of steps) {
      this.steppedAt.set(seat, time)
      if (progress[seat]?.dozedAt === undefined) continue
      const { dozedAt: _, ...awake } = progress[seat]
      changed[seat] = awake
    }
    if (time < this.nextLookAt) return changed
    this.nextLookAt += LOOK_EVERY_MS
    for (const seat of racers) {
      const own = progress[seat] as Chasing
      const isStill = time - (this.steppedAt.get(seat) ?? 0) >= DOZE_MS
      if (isStill && own.dozedAt === undefined) changed[seat] = { ...own, dozedAt: time }
    }
    return changed
  }

  /** By runner, the hunters who catch them now. Only a step or a waking can bring that about. */
  private catchesAt(round: Chase, moment: Moment): Map<number, Set<number>> {
    const { time, steps } = moment
    const woken = this.wakings.filter((waking) => waking.time <= time)
    this.wakings = this.wakings.slice(woken.length)
    // Someone who was removed from the room still has a cell, but no part.
    const partOf = (id: number): ChaseRole | null =>
      isExtra(id) || round.racers.includes(id) ? roleOf(round, id, time) : null
    const catches = new Map<number, Set<number>>()
    for (const { seat } of [...steps, ...woken]) {
      for (const other of metBy(seat, moment)) {
        const [runner, hunter] = partOf(seat) === 'runner' ? [seat, other] : [other, seat]
        const isCatch = partOf(runner) === 'runner' && (isExtra(hunter) || partOf(hunter) === 'hunter')
        if (isCatch) catches.set(runner, (catches.get(runner) ?? new Set<number>()).add(hunter))
      }
    }
    return catches
  }
}
