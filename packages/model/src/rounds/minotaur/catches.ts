import type { InCorner } from '../arena/arena.ts'
import { extrasOf, isExtra } from '../outcome.ts'
import type { Judge, Moment, Outcome, RoundState } from '../round-kind.ts'

/** Whoever is caught can walk on, but catches nobody for this long. */
const STUNNED_MS = 2000

/** A minotaur has no corner. */
export interface Chasing extends Partial<InCorner> {
  readonly catches: number
  readonly caught?: { readonly time: number; readonly cell: number; readonly by: number }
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

function meet({ steps, cells }: Moment, a: number, b: number): boolean {
  if (cells.get(a) === cells.get(b)) return true
  const [ofA, ofB] = [a, b].map((id) => steps.find(({ seat }) => seat === id))
  return ofA !== undefined && ofB !== undefined && ofA.from === ofB.to && ofA.to === ofB.from
}

/** A catch is a hunter and a runner on one cell at one time, or swapping cells. Every hunter who is there counts it. */
export class CatchJudge implements Judge<Chasing, never> {
  /** When each who was caught begins to hunt. */
  private wakings: number[] = []

  get nextAt(): number {
    return Math.min(...this.wakings)
  }

  settle(round: Chase, moment: Moment): Outcome<Chasing, never> | null {
    const { time, steps, cells } = moment
    const isWaking = this.wakings.includes(time)
    this.wakings = this.wakings.filter((waking) => waking > time)
    const hunters = huntersOf(round, time)
    const hasStepped = (id: number): boolean => steps.some(({ seat }) => seat === id)
    const moved = hunters.filter(hasStepped)
    const progress: Record<number, Chasing> = {}
    const latest = (id: number): Chasing => progress[id] ?? (round.progress[id] as Chasing)
    for (const runner of runnersOf(round)) {
      const catchers = (isWaking || hasStepped(runner) ? hunters : moved).filter((hunter) =>
        meet(moment, hunter, runner),
      )
      if (catchers.length === 0) continue
      progress[runner] = { ...latest(runner), caught: { time, cell: cells.get(runner) as number, by: catchers[0] } }
      for (const hunter of catchers) progress[hunter] = { ...latest(hunter), catches: latest(hunter).catches + 1 }
      this.wakings.push(time + STUNNED_MS)
    }
    return Object.keys(progress).length > 0 ? { progress } : null
  }
}
