import type { Rectangle } from '@mazemates/model/rectangle'

/**
 * The parts of a trail that lie in `view`, each as the cells where it starts, turns and ends.
 * Null if that would be more than `limit` cells.
 */
export function visibleRuns(
  cells: ArrayLike<number>,
  mazeWidth: number,
  view: Rectangle,
  limit: number,
): number[][] | null {
  // One cell beyond the view, so that a line runs off the canvas and doesn't stop short of its edge.
  const first = (view.y - 1) * mazeWidth
  const end = (view.y + view.height + 1) * mazeWidth
  const runs: number[][] = []
  let run: number[] | null = null
  let lastStep = 0
  let lastX = 0
  let corners = 0
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]
    const x = cell % mazeWidth
    if (cell < first || cell >= end || x < view.x - 1 || x > view.x + view.width) {
      run = null
      continue
    }
    const step = run ? cell - cells[at - 1] : 0
    const joined = Math.abs(step) === (x === lastX ? mazeWidth : 1) && Math.abs(x - lastX) <= 1
    if (run && joined && step === lastStep) run[run.length - 1] = cell
    else if (++corners > limit) return null
    else if (run && joined) run.push(cell)
    else {
      run = [cell]
      runs.push(run)
    }
    lastStep = joined ? step : 0
    lastX = x
  }
  return runs
}
