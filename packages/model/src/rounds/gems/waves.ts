import type { Position } from '../../position.ts'
import type { Random } from '../../random.ts'
import { CORNERS, cornerCell, type InCorner, isCrowd, middleCell, turnsOf } from '../arena/arena.ts'
import type { ItemsByCell, Judge, Moment, Outcome, RoundState } from '../round-kind.ts'

export const BIG_GEM = 5
const WAVE_EVERY_MS = 7500
/** A wave is made this long before it lands, so that it reaches a slow connection in time. */
const NOTICE_MS = 900
/** In a crowd, everyone who reaches a gem this soon after the first gets it too. */
const SHARED_MS = 1000

export interface Gathering extends InCorner {
  readonly score: number
}

export interface Gem {
  readonly value: number
  /** It can be taken from this time on. */
  readonly landsAt: number
  /** Only in a crowd, once someone has it: who has, and when it goes. */
  readonly takenBy?: readonly number[]
  readonly goneAt?: number
}

export type GemRound = RoundState<Gathering, Gem>

/** The gems that can be taken at this time. Those of the first wave are there during the countdown. */
export function gemsOn({ puzzle, items }: GemRound, time: number): (Position & { value: number })[] {
  return Object.entries(items as Record<number, Gem>)
    .filter(([, { landsAt }]) => landsAt <= Math.max(0, time))
    .map(([cell, { value }]) => ({ ...puzzle.maze.positionOf(Number(cell)), value }))
}

/** From 8 to 40 gems, in fours that are the same after a quarter turn. Every other wave has four big ones. */
export function waveOf(
  { puzzle: { maze }, items }: Pick<GemRound, 'puzzle' | 'items'>,
  racerCount: number,
  landsAt: number,
  random: Random,
): ItemsByCell<Gem> {
  const fours = Math.min(10, 1 + Math.ceil(racerCount / 2))
  const kept = [middleCell(maze), ...CORNERS.map((corner) => cornerCell(maze, corner))].map((cell) =>
    maze.indexOf(cell),
  )
  const wave: Record<number, Gem> = {}
  const isFree = (cell: number): boolean =>
    maze.isPassableAt(cell) && !kept.includes(cell) && !items[cell] && !wave[cell]
  for (let four = 0; four < fours; four++) {
    const free = [...maze.cells.keys()]
      .map((cell) => turnsOf(maze, maze.positionOf(cell)).map((turned) => maze.indexOf(turned)))
      .filter((cells) => cells.every(isFree))
    const value = four === 0 && (landsAt / WAVE_EVERY_MS) % 2 === 1 ? BIG_GEM : 1
    for (const cell of random.pick(free) ?? []) wave[cell] = { value, landsAt }
  }
  return wave
}

/** Makes the waves, which nobody may know early, and gives each gem to whoever is on it first. */
export class GemJudge implements Judge<Gathering, Gem> {
  private nextWaveAt = WAVE_EVERY_MS
  /** The times at which gems land or go. */
  private alarms: number[] = []

  constructor(
    private readonly racerCount: number,
    private readonly random: Random,
  ) {}

  get nextAt(): number {
    return Math.min(this.nextWaveAt - NOTICE_MS, ...this.alarms)
  }

  settle(round: GemRound, { time, cells }: Moment): Outcome<Gathering, Gem> | null {
    const progress: Record<number, Gathering> = {}
    const items: Record<number, Gem | null> = {}
    for (const seat of round.racers) {
      const cell = cells.get(seat) as number
      const gem = round.items[cell]
      if (!gem || gem.landsAt > time || gem.takenBy?.includes(seat)) continue
      const before = round.progress[seat] as Gathering
      progress[seat] = { ...before, score: before.score + gem.value }
      items[cell] = isCrowd(this.racerCount) ? this.share(items[cell] ?? gem, seat, time) : null
    }
    if (this.alarms.includes(time)) {
      this.alarms = this.alarms.filter((alarm) => alarm > time)
      for (const [cell, gem] of Object.entries(round.items)) if (gem?.goneAt === time) items[Number(cell)] = null
    }
    if (time === this.nextWaveAt - NOTICE_MS) {
      Object.assign(items, waveOf(round, this.racerCount, this.nextWaveAt, this.random))
      this.alarms.push(this.nextWaveAt)
      this.nextWaveAt += WAVE_EVERY_MS
    }
    return Object.keys(items).length > 0 ? { progress, items } : null
  }

  private share({ takenBy = [], goneAt, ...gem }: Gem, seat: number, time: number): Gem {
    if (goneAt === undefined) this.alarms.push(time + SHARED_MS)
    return { ...gem, takenBy: [...takenBy, seat], goneAt: goneAt ?? time + SHARED_MS }
  }
}
