import type { Puzzle } from '../../puzzle.ts'
import type { Feat, RoundState, Run } from '../round-kind.ts'
import type { Corner, InCorner } from './arena.ts'
import { type Errand, lengthOf } from './errand.ts'

/** A finish this near to the next one is a photo finish. */
const PHOTO_MS = 500

/** A wrong turn begins with a step that is on no cheapest route, and lasts until the racer takes one that is. */
function countWrongTurns<Progress extends InCorner>(
  errand: Errand<Progress>,
  puzzle: Puzzle,
  corner: Corner,
  cells: readonly number[],
): number {
  const { maze } = puzzle
  let progress = errand.start(corner)
  const costsLeft = cells.map((cell) => {
    const at = maze.positionOf(cell)
    progress = errand.reach(puzzle, progress, at) ?? progress
    return Math.min(...errand.routesOf(puzzle, progress).map((route) => lengthOf(puzzle, at, route, 'cost')))
  })
  const isWrong = cells.map((cell, place) => place > 0 && maze.costOf(cell) + costsLeft[place] > costsLeft[place - 1])
  return isWrong.filter((wrong, place) => wrong && !isWrong[place - 1]).length
}

function inWords(wrongTurns: number): string {
  return wrongTurns === 1 ? 'one wrong turn' : `${wrongTurns || 'no'} wrong turns`
}

/** Only finishers earn these, or standing still would be the way to take no wrong turn. */
export function errandFeats<Progress extends InCorner>(
  errand: Errand<Progress>,
  awardForWrongTurns: string,
  { puzzle, progress, finishes }: RoundState<Progress>,
  runs: readonly Run[],
): Feat[] {
  return finishes.flatMap(({ seat, time }, place) => {
    const run = runs.find((other) => other.seat === seat)
    if (!run) return []
    const wrongTurns = countWrongTurns(errand, puzzle, (progress[seat] as Progress).corner, run.cells)
    const feats = [{ award: awardForWrongTurns, seat, size: -wrongTurns, detail: `took ${inWords(wrongTurns)}` }]
    const leadMs = (finishes[place + 1]?.time ?? time) - time
    if (leadMs === 0 || leadMs > PHOTO_MS) return feats
    return [...feats, { award: 'Photo finish', seat, size: -leadMs, detail: `won a place by ${leadMs / 1000} s` }]
  })
}
