import { type CarveOptions, whyTooFarToWalk } from '@mazemates/model/generators/generators'
import { MAX_SIDE, type Size } from '@mazemates/model/maze'
import { type Refusal, refuse } from '../answer.ts'

// Every screen holds a whole recording, so these keep each one within that of a single search on the largest maze.
/** Summed over the searches. */
const MOST_COMPARED_CELLS = MAX_SIDE * MAX_SIDE
/** A carving can take twice the memory of a search. */
const MOST_CARVED_CELLS = 1024 * 1024
/** Aldous-Broder's walk grows with the square of the longer side, even in a thin maze. Here it is about 2 million steps. */
const LONGEST_WANDERED_SIDE = 400
/** A word or a picture may be one long thin line, which a random walk is slowest to cover. */
const WANDERED_SILHOUETTE_SIDE = 120
/** Every screen runs the searches again for each cell of a drag. */
const MOST_REDRAWN_CELLS = 200 * 200
/** The maze travels with the run, in one message. */
const MOST_SUBMITTED_CELLS = 513 * 513

function whyTooBig(what: string, { width, height }: Size, mostCells: number): Refusal | null {
  if (width * height <= mostCells) return null
  const side = Math.floor(Math.sqrt(mostCells))
  const limit = `The most is ${side}x${side}, or as many cells.`
  return refuse('too-big', `${what} a ${width}x${height} maze is more than a phone can hold. ${limit}`)
}

export function whyTooBigToCompare(size: Size, searches: number): Refusal | null {
  return whyTooBig(`Comparing ${searches} searches on`, size, MOST_COMPARED_CELLS / searches)
}

export function whyTooBigToRedraw(size: Size): Refusal | null {
  return whyTooBig('Redrawing the search of', size, MOST_REDRAWN_CELLS)
}

export function whyTooBigToSubmit(size: Size): Refusal | null {
  return whyTooBig("A program's run on", size, MOST_SUBMITTED_CELLS)
}

export function whyTooBigToCarve(options: CarveOptions): Refusal | null {
  const { generator, ...size } = options
  const tooFar = whyTooFarToWalk(options, WANDERED_SILHOUETTE_SIDE)
  if (tooFar) return refuse('too-big', tooFar)
  if (generator === 'aldous-broder' && Math.max(size.width, size.height) > LONGEST_WANDERED_SIDE) {
    const walk = `Aldous-Broder's walk over a ${size.width}x${size.height} maze is more than a phone can hold.`
    return refuse(
      'too-big',
      `${walk} The most to watch is ${LONGEST_WANDERED_SIDE} cells a side. Randomize takes any size.`,
    )
  }
  return whyTooBig('Watching the carving of', size, MOST_CARVED_CELLS)
}
