import type { Maze } from '../../maze.ts'
import { Position } from '../../position.ts'
import type { Random } from '../../random.ts'
import { cornerCell, type InCorner, isCrowd, middleCell, turnsOf } from '../arena/arena.ts'
import type { ItemsByCell, Judge, Moment, Outcome, RoundState } from '../round-kind.ts'

export const BIG_GEM = 5
const WAVE_EVERY_MS = 8000
/** The last wave has twice the big gems, so that the lead can still change. */
const LAST_WAVE_AT = 40_000
/** A wave is made this long before it lands. It is told 250 ms later, like all that is settled, and may take 250 more to arrive. */
export const NOTICE_MS = 900
/** In a crowd, everyone who reaches a gem this soon after the first gets it too. */
const SHARED_MS = 1000

export interface Gathering extends InCorner {
  readonly score: number
  /** How many of their gems were big. */
  readonly bigGems?: number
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

/** When the next gems that are on their way will land, or Infinity. */
export function nextLandingAt({ items }: GemRound, time: number): number {
  const landings = Object.values(items as Record<number, Gem>).map(({ landsAt }) => landsAt)
  return Math.min(...landings.filter((landsAt) => landsAt > time))
}

/** Each cell of one quarter with its three turns. The starts are left out, so that an idle racer gets nothing. */
function foursOf(maze: Maze): number[][] {
  const middle = middleCell(maze)
  return [...maze.cells.keys()]
    .map((cell) => maze.positionOf(cell))
    .filter((cell) => cell.x < middle.x && cell.y <= middle.y && !Position.equals(cell, cornerCell(maze, 0)))
    .map((cell) => turnsOf(maze, cell).map((turned) => maze.indexOf(turned)))
}

/** From 16 to 40 gems, in fours that are the same after a quarter turn. Four of them are big. */
export function waveOf(
  { puzzle: { maze }, items }: Pick<GemRound, 'puzzle' | 'items'>,
  racerCount: number,
  landsAt: number,
  random: Random,
): ItemsByCell<Gem> {
  const free = foursOf(maze).filter((four) => four.every((cell) => maze.isPassableAt(cell) && !items[cell]))
  const fours = random.shuffle(free).slice(0, Math.min(10, 2 + Math.ceil(racerCount / 2)))
  const bigFours = landsAt === LAST_WAVE_AT ? 2 : 1
  return Object.fromEntries(
    fours.flatMap((four, place) => four.map((cell) => [cell, { value: place < bigFours ? BIG_GEM : 1, landsAt }])),
  )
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

  settle(round: GemRound, { time, steps, cells }: Moment): Outcome<Gathering, Gem> | null {
    const progress: Record<number, Gathering> = {}
    const items: Record<number, Gem | null> = {}
    const isAlarm = this.alarms.includes(time)
    // A gem may land on someone who stands still.
    for (const seat of isAlarm ? round.racers : steps.map((step) => step.seat)) {
      const cell = cells.get(seat) as number
      const gem = round.items[cell]
      if (!gem || gem.landsAt > time || gem.takenBy?.includes(seat) || !round.racers.includes(seat)) continue
      const before = round.progress[seat] as Gathering
      const bigGems = (before.bigGems ?? 0) + Number(gem.value === BIG_GEM)
      progress[seat] = { ...before, score: before.score + gem.value, bigGems }
      items[cell] = isCrowd(this.racerCount) ? this.share(items[cell] ?? gem, seat, time) : null
    }
    if (isAlarm) {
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
