import type { Position } from '../position.ts'
import type { Shape } from './shape.ts'
import type { Tracing } from './trace.ts'

/**
 * The nodes at which a maze in this shape starts and ends: the top and the bottom, the left and the right of a wide
 * shape, or a word's first letter and its last. Both are on the outline.
 */
export function endsOf(shape: Shape, tracing: Tracing): [start: Position, goal: Position] {
  const { width, height } = tracing
  const outline = rowEndsOf(tracing)
  const lowest = (rank: (node: Position) => number): Position =>
    outline.reduce((best, node) => (rank(node) < rank(best) ? node : best))
  if (typeof shape !== 'string' && shape.word) {
    const nearest = (pixel: Position): Position =>
      lowest(
        ({ x, y }) =>
          Math.abs(x + 0.5 - (pixel.x * width) / shape.width) + Math.abs(y + 0.5 - (pixel.y * height) / shape.height),
      )
    return [nearest(shape.word.start), nearest(shape.word.goal)]
  }
  const rank = ({ x, y }: Position): number => (width > 1.25 * height ? x * height + y : y * width + x)
  return [lowest(rank), lowest((node) => -rank(node))]
}

/** The first and the last node of each row. */
function rowEndsOf({ width, height, inked }: Tracing): Position[] {
  return Array.from({ length: height }, (_, y) => {
    const row = inked.subarray(y * width, (y + 1) * width)
    return row.includes(1) ? [row.indexOf(1), row.lastIndexOf(1)].map((x) => ({ x, y })) : []
  }).flat()
}
