/** Work on a whole maze. It yields after each slice of the cells, so that a server can see to other rooms in between. */
export type Sliced<Result> = Generator<void, Result, void>

/** A slice takes well under a millisecond. This is a multiple of 8, so each begins on a whole byte of packed cells. */
export const SLICE_CELLS = 2 ** 16

/** Calls `work` with the bounds of each slice. A maze of one slice is done without a pause. */
export function* eachSlice(cellCount: number, work: (from: number, to: number) => void): Sliced<void> {
  for (let from = 0; from < cellCount; from += SLICE_CELLS) {
    if (from > 0) yield
    work(from, Math.min(from + SLICE_CELLS, cellCount))
  }
}

export function atOnce<Result>(work: Sliced<Result>): Result {
  let step = work.next()
  while (!step.done) step = work.next()
  return step.value
}
