import type { Size } from '../maze.ts'
import { BUILT_IN, SHAPE_NAMES, type ShapeName } from './built-in.ts'
import { type Silhouette, templateOf, thicknessOf, whyNotSilhouette } from './silhouette.ts'
import type { Template } from './template.ts'
import { scaledToFit, type Tracing, trace } from './trace.ts'

/** What a maze is carved inside: a built-in shape, or a word or a picture. */
export type Shape = ShapeName | Silhouette

/** The nodes that stay empty on each side, so that the shape has its own wall all round. */
export const MARGIN = 1
/** With fewer nodes to the height of a capital, the holes in letters close up. */
const LEAST_LETTER_NODES = { capitals: 8, lowerCase: 10 }
/** The fewest nodes along the longer side of a bold picture, and of the finest. */
const LEAST_PICTURE_NODES = { bold: 7, fine: 40 }
/** Someone who gives a size may have a word or a picture this much smaller, with strokes one corridor wide. */
export const SQUEEZE = 5 / 8

/** As it follows "the": `heart`, `word "Anna"` or `picture`. */
export function nameShape(shape: Shape): string {
  if (typeof shape === 'string') return shape
  return shape.word ? `${shape.word.text.includes(' ') ? 'words' : 'word'} "${shape.word.text}"` : 'picture'
}

export function templateOfShape(shape: Shape): Template {
  return typeof shape === 'string' ? BUILT_IN[shape] : templateOf(shape)
}

/** The fewest nodes along its longer side at which it can be recognised. */
function leastNodes(shape: Shape): number {
  if (typeof shape === 'string') return BUILT_IN[shape].leastNodes
  const pixels = Math.max(shape.width, shape.height)
  if (shape.word) {
    const { text, letterHeight } = shape.word
    return Math.ceil(
      (pixels * LEAST_LETTER_NODES[/\p{Ll}|\p{Lo}/u.test(text) ? 'lowerCase' : 'capitals']) / letterHeight,
    )
  }
  const { bold, fine } = LEAST_PICTURE_NODES
  return Math.min(fine, Math.max(bold, Math.ceil(pixels / thicknessOf(shape))))
}

/** The maze that just holds the shape when that has this many nodes along its longer side. */
function mazeAround(shape: Shape, nodes: number): Size {
  const { width, height } = templateOfShape(shape)
  const side = (length: number): number => 2 * (Math.ceil((length * nodes) / Math.max(width, height)) + 2 * MARGIN) - 1
  return { width: side(width), height: side(height) }
}

/** The smallest maze that shows the shape clearly, or one in which the shape is so many times as long. */
export function leastSize(shape: Shape, times: number = 1): Size {
  return mazeAround(shape, Math.round(times * leastNodes(shape)))
}

/** Whether a maze of this size is at least `leastSize` each way. */
export function holdsShape({ width, height }: Size, shape: Shape, times: number = 1): boolean {
  const least = leastSize(shape, times)
  return width >= least.width && height >= least.height
}

/** A size at which the shape looks good, for those who do not choose one. */
export function fittingSize(shape: Shape): Size {
  return mazeAround(shape, Math.max(Math.round(1.6 * leastNodes(shape)), typeof shape === 'string' ? 19 : 31))
}

/** The reason why this shape cannot be carved at this size, or null. */
export function whyNotShape(shape: Shape, size: Size): string | null {
  if (typeof shape === 'string' && !SHAPE_NAMES.includes(shape)) {
    return `There is no shape "${shape}". Choose from ${SHAPE_NAMES.join(', ')}.`
  }
  const reason = typeof shape === 'string' ? null : whyNotSilhouette(shape)
  if (reason) return reason
  if (holdsShape(size, shape, typeof shape === 'string' ? 1 : SQUEEZE)) return null
  const least = leastSize(shape)
  return `${size.width}x${size.height} is too small for the ${nameShape(shape)}. Choose ${least.width}x${least.height} or more.`
}

/** The shape's nodes, as big as they fit in a maze of this size. */
export function traceShape(shape: Shape, { width, height }: Size): Tracing {
  const template = templateOfShape(shape)
  const room = { width: Math.ceil(width / 2) - 2 * MARGIN, height: Math.ceil(height / 2) - 2 * MARGIN }
  return trace(template, scaledToFit(template, room))
}

/** As it follows "a maze": `in the shape of a heart`. */
export function describeShape(shape: Shape): string {
  return `in the shape of ${typeof shape !== 'string' && shape.word ? 'the' : 'a'} ${nameShape(shape)}`
}
