import { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import {
  CORNERS,
  type Corner,
  cornerCell,
  dealCorners,
  IN_AN_ARENA,
  type InCorner,
  middleCell,
} from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { type Errand, remainingOn, rulesOfErrand } from '../arena/errand.ts'
import { errandBot } from '../arena/walker.ts'
import type { RoundKind } from '../round-kind.ts'

/** What the best tour of an arena may cost. */
const TOUR_COST = { least: 130, most: 170 }

export interface Dashing extends InCorner {
  /** The corners that they have yet to touch. */
  readonly needs: readonly Corner[]
}

function ordersOf(corners: readonly Corner[]): Corner[][] {
  if (corners.length === 0) return [[]]
  return corners.flatMap((first) =>
    ordersOf(corners.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  )
}

const TOUR: Errand<Dashing> = {
  start: (corner) => ({ corner, needs: CORNERS.filter((other) => other !== corner) }),
  routesOf: ({ maze }, { needs }) =>
    ordersOf(needs).map((order) => [...order.map((corner) => cornerCell(maze, corner)), middleCell(maze)]),
  reach({ maze }, progress, cell) {
    const needs = progress.needs.filter((corner) => !Position.equals(cornerCell(maze, corner), cell))
    return needs.length < progress.needs.length ? { ...progress, needs } : null
  },
}

function fits(puzzle: Puzzle): boolean {
  const { costLeft } = remainingOn(puzzle, cornerCell(puzzle.maze, 0), TOUR.routesOf(puzzle, TOUR.start(0)))
  return costLeft >= TOUR_COST.least && costLeft <= TOUR_COST.most
}

export const dash: RoundKind<Dashing, never> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Dashing, never>(TOUR),
  label: 'Dash',
  rule: 'Touch the other three corners, then the star',
  makePuzzle: (options) => carveArena(options, { loops: 3, mud: 3, fits }),
  deal: (_puzzle, racers, random) => ({ progress: dealCorners(racers, random, TOUR.start) }),
  createBot: (options) => errandBot(TOUR, options),
}
