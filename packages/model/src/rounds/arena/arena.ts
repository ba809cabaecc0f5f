import type { Size } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Random } from '../../random.ts'
import type { ProgressBySeat, Racer, RoundKind, RoundState } from '../round-kind.ts'

// An arena is a square maze that is the same after a quarter turn, with a start in each corner and the star in the middle.

/** Clockwise from the top left. */
export const CORNERS = [0, 1, 2, 3] as const
export type Corner = (typeof CORNERS)[number]

/** Above this many racers, a round is played by its rules for a crowd. */
const MOST_IN_A_GROUP = 8

export const LARGE_SIDE = 23

export interface InCorner {
  readonly corner: Corner
}

export function isCrowd(racerCount: number): boolean {
  return racerCount > MOST_IN_A_GROUP
}

/** With its outer wall. A phone shows all of it. */
export function sideFor(racerCount: number): number {
  return isCrowd(racerCount) ? LARGE_SIDE : 19
}

/** The cell, and where each clockwise quarter turn takes it. */
export function turnsOf({ width }: Size, cell: Position): Position[] {
  const turn = ({ x, y }: Position): Position => ({ x: width - 1 - y, y: x })
  return [cell, turn(cell), turn(turn(cell)), turn(turn(turn(cell)))]
}

export function cornerCell({ width }: Size, corner: Corner): Position {
  return { x: corner === 1 || corner === 2 ? width - 2 : 1, y: corner >= 2 ? width - 2 : 1 }
}

export function middleCell({ width }: Size): Position {
  return { x: (width - 1) / 2, y: (width - 1) / 2 }
}

/** The people in a random order, and then the bots. */
export function peopleFirst(racers: readonly Racer[], random: Random): Racer[] {
  return random.shuffle([...racers]).sort((a, b) => Number(a.isBot) - Number(b.isBot))
}

/** Shares the corners evenly, and at random. People are dealt first, so that they spread out before bots do. */
export function dealCorners<Progress>(
  racers: readonly Racer[],
  random: Random,
  progressIn: (corner: Corner) => Progress,
): ProgressBySeat<Progress> {
  const order = peopleFirst(racers, random)
  const first = random.below(CORNERS.length)
  return Object.fromEntries(
    order.map(({ seat }, place) => [seat, progressIn(CORNERS[(first + place) % CORNERS.length])]),
  )
}

/** An extra, who has no corner, starts in the middle. */
function startOf({ puzzle: { maze }, progress }: RoundState<Partial<InCorner>>, seat: number): Position {
  const corner = progress[seat]?.corner
  return corner === undefined ? middleCell(maze) : cornerCell(maze, corner)
}

/** What every kind of round in an arena has in common. */
export const IN_AN_ARENA = {
  floorMs: 150,
  countdownMs: 3000,
  limitMs: 90_000,
  leastRacers: CORNERS.length,
  takesBuiltMaze: false,
  takesFog: false,
  startOf,
} satisfies Partial<RoundKind<InCorner>>

/** The rules of a round that nobody finishes, since it is won by score. */
export const WON_BY_SCORE = {
  afterStep: () => null,
  isFinish: () => false,
  msLeftAfterFinish: () => Number.POSITIVE_INFINITY,
  review: (_round, runs) => ({ shortest: 0, wasted: runs.map(() => 0) }),
} satisfies Partial<RoundKind>
