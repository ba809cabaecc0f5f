import type { Size } from '../maze.ts'
import { BUILT_IN, SHAPE_NAMES, type ShapeName } from './built-in.ts'
import { scaledToFit, type Tracing, trace } from './trace.ts'

/** What a maze is carved inside. */
export type Shape = ShapeName

/** The nodes that stay empty on each side, so that the shape has its own wall all round. */
export const MARGIN = 1

/** The nodes that a shape may take up in a maze of this size. */
function roomIn({ width, height }: Size): Size {
  return { width: Math.ceil(width / 2) - 2 * MARGIN, height: Math.ceil(height / 2) - 2 * MARGIN }
}

function mazeAround({ width, height }: Size): Size {
  return { width: 2 * (width + 2 * MARGIN) - 1, height: 2 * (height + 2 * MARGIN) - 1 }
}

/** The smallest maze that holds the shape. */
export function leastSize(shape: Shape): Size {
  const figure = BUILT_IN[shape]
  return mazeAround(scaledToFit(figure, { width: figure.leastNodes, height: figure.leastNodes }))
}

/** The reason why this shape cannot be carved at this size, or null. */
export function whyNotShape(shape: Shape, size: Size): string | null {
  if (!SHAPE_NAMES.includes(shape)) return `There is no shape "${shape}". Choose from ${SHAPE_NAMES.join(', ')}.`
  const least = leastSize(shape)
  if (size.width >= least.width && size.height >= least.height) return null
  return `The ${shape} needs at least ${least.width}x${least.height} cells, and ${size.width}x${size.height} is too small.`
}

/** The shape's nodes, as big as they fit in a maze of this size. */
export function traceShape(shape: Shape, size: Size): Tracing {
  const figure = BUILT_IN[shape]
  return trace(figure, scaledToFit(figure, roomIn(size)))
}
