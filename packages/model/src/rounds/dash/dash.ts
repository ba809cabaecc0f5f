import { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { isBestStep, measuresTo } from '../../race/measure.ts'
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
import { errandFeats } from '../arena/errand-feats.ts'
import { errandBot } from '../arena/walker.ts'
import type { RoundKind } from '../round-kind.ts'

/** What the best tour of an arena may cost. */
const TOUR_COST = { least: 110, most: 140 }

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

/** Whether the quickest trail from one corner to the next takes more steps than the shortest, to go round mud. */
function rewardsADetour(puzzle: Puzzle): boolean {
  const { maze } = puzzle
  const { steps, cost } = measuresTo(puzzle, cornerCell(maze, 1))
  const hasShortQuickTrail = (from: number): boolean =>
    steps.toGoal[from] === 0 ||
    maze
      .exitsOf(from)
      .some((to) => isBestStep(steps, from, to) && isBestStep(cost ?? steps, from, to) && hasShortQuickTrail(to))
  return !hasShortQuickTrail(maze.indexOf(cornerCell(maze, 0)))
}

function fits(puzzle: Puzzle): boolean {
  const { costLeft } = remainingOn(puzzle, cornerCell(puzzle.maze, 0), TOUR.routesOf(puzzle, TOUR.start(0)))
  return costLeft >= TOUR_COST.least && costLeft <= TOUR_COST.most && rewardsADetour(puzzle)
}

export const dash: RoundKind<Dashing, never> = {
  ...IN_AN_ARENA,
  ...rulesOfErrand<Dashing, never>(TOUR),
  label: 'Dash',
  rule: 'Touch the other three corners, then the star',
  makePuzzle: (options) => carveArena(options, { loops: 4, mud: 6, fits }),
  deal: (_puzzle, racers, random) => ({ progress: dealCorners(racers, random, TOUR.start) }),
  featsOf: (round, runs) => errandFeats(TOUR, 'Fewest wrong turns', round, runs),
  createBot: (options) => errandBot(TOUR, options),
}
