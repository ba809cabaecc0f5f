import { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import { measuresOf, measuresTo } from '../../race/measure.ts'
import { msLeftAfterFinish, rankByFinish } from '../ranking.ts'
import type { RoundKind, RoundState, Run, RunsReview } from '../round-kind.ts'
import { type Corner, cornerCell, type InCorner, middleCell } from './arena.ts'

/** How long the others have once the first person has finished. */
const GRACE_MS = 25_000

/** Cells to be visited in this order. */
export type Route = readonly Position[]

/** A round that is won by visiting some cells, and then a last one. */
export interface Errand<Progress extends InCorner> {
  start(corner: Corner): Progress
  /** Every order in which the racer could visit what they still need, the finish included. */
  routesOf(puzzle: Puzzle, progress: Progress): Route[]
  /** Their progress once they have stepped onto this cell, or null if it does not change. */
  reach(puzzle: Puzzle, progress: Progress, cell: Position): Progress | null
}

export interface Fetching extends InCorner {
  readonly hasStar: boolean
}

/** To the star in the middle, and home again. There is a star for everyone. */
export const FETCH_THE_STAR: Errand<Fetching> = {
  start: (corner) => ({ corner, hasStar: false }),
  routesOf: ({ maze }, { corner, hasStar }) => [[...(hasStar ? [] : [middleCell(maze)]), cornerCell(maze, corner)]],
  reach: (puzzle, progress, cell) =>
    !progress.hasStar && puzzle.isGoalAt(cell) ? { ...progress, hasStar: true } : null,
}

/** The length of a best walk from a cell along a route. */
export function lengthOf(puzzle: Puzzle, from: Position, route: Route, by: 'steps' | 'cost'): number {
  return route.reduce((sum, stop, place) => {
    const measures = measuresTo(puzzle, stop)
    return sum + (measures[by] ?? measures.steps).toGoal[puzzle.maze.indexOf(route[place - 1] ?? from)]
  }, 0)
}

/** The least steps and the least cost in which any of these routes can be walked. */
export function remainingOn(
  puzzle: Puzzle,
  from: Position,
  routes: readonly Route[],
): { left: number; costLeft: number } {
  const least = (by: 'steps' | 'cost'): number => Math.min(...routes.map((route) => lengthOf(puzzle, from, route, by)))
  return { left: least('steps'), costLeft: least('cost') }
}

/** What is wasted is all that a run took, less the ground that it gained. Traps can give each corner its own best. */
function reviewErrand<Progress extends InCorner>(
  errand: Errand<Progress>,
  { puzzle, progress }: RoundState<Progress>,
  runs: readonly Run[],
): RunsReview {
  const { maze } = puzzle
  const reviews = runs.map(({ seat, cells }) => {
    const last = progress[seat] as Progress
    const best = remainingOn(puzzle, maze.positionOf(cells[0]), errand.routesOf(puzzle, errand.start(last.corner)))
    const rest = remainingOn(puzzle, maze.positionOf(cells[cells.length - 1]), errand.routesOf(puzzle, last))
    const cost = cells.slice(1).reduce((sum, cell) => sum + maze.costOf(cell), 0)
    return {
      best,
      cost,
      wasted: cells.length - 1 - best.left + rest.left,
      costWasted: cost - best.costLeft + rest.costLeft,
    }
  })
  const least = (by: 'left' | 'costLeft'): number =>
    runs.length > 0 ? Math.min(...reviews.map(({ best }) => best[by])) : 0
  return {
    shortest: least('left'),
    wasted: reviews.map(({ wasted }) => wasted),
    ...(measuresOf(puzzle).cost && {
      cheapest: least('costLeft'),
      costs: reviews.map(({ cost, costWasted }) => ({ cost, costWasted })),
    }),
  }
}

/** The rules that follow from an errand. */
export function rulesOfErrand<Progress extends InCorner, Item>(
  errand: Errand<Progress>,
): Pick<RoundKind<Progress, Item>, 'afterStep' | 'isFinish' | 'msLeftAfterFinish' | 'rank' | 'review'> {
  const routesOf = ({ puzzle, progress }: RoundState<Progress>, seat: number): Route[] =>
    errand.routesOf(puzzle, progress[seat] as Progress)
  return {
    afterStep({ puzzle, progress }, seat, cell) {
      const reached = errand.reach(puzzle, progress[seat] as Progress, cell)
      return reached && { progress: { [seat]: reached } }
    },
    isFinish(round, seat, cell) {
      const [route] = routesOf(round, seat)
      return route.length === 1 && Position.equals(route[0], cell)
    },
    msLeftAfterFinish: (finisher, stillRacing) => msLeftAfterFinish(finisher, stillRacing, GRACE_MS),
    rank: (seen) =>
      rankByFinish(seen, (seat) => {
        const position = seen.positions.get(seat)
        if (!position) return { left: null }
        const remaining = remainingOn(seen.puzzle, position, routesOf(seen, seat))
        return measuresOf(seen.puzzle).cost ? remaining : { left: remaining.left }
      }),
    review: (round, runs) => reviewErrand(errand, round, runs),
  }
}
