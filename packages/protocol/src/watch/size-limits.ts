import { MAX_SIDE, type Size } from '@mazemates/model/maze'
import { type Refusal, refuse } from '../answer.ts'

// Every screen holds a whole recording, so these keep each one within that of a single search on the largest maze.
/** Summed over the searches. */
const MOST_COMPARED_CELLS = MAX_SIDE * MAX_SIDE
/** A carving can take twice the memory of a search. */
const MOST_CARVED_CELLS = 1024 * 1024

function whyTooBig(what: string, { width, height }: Size, mostCells: number): Refusal | null {
  if (width * height <= mostCells) return null
  const side = Math.floor(Math.sqrt(mostCells))
  const limit = `The most is ${side}x${side}, or as many cells.`
  return refuse('too-big', `${what} a ${width}x${height} maze is more than a phone can hold. ${limit}`)
}

export function whyTooBigToCompare(size: Size, searches: number): Refusal | null {
  return whyTooBig(`Comparing ${searches} searches on`, size, MOST_COMPARED_CELLS / searches)
}

export function whyTooBigToCarve(size: Size): Refusal | null {
  return whyTooBig('Watching the carving of', size, MOST_CARVED_CELLS)
}
