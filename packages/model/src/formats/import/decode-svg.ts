import type { Size } from '../../maze.ts'
import type { Pixels } from '../../shapes/picture.ts'
import type { Decoded, Painted, Painter } from './painter.ts'
import { numbersIn, type PlainSvg, TOO_HEAVY, toPlainSvg } from './plain-svg.ts'
import { type ImportRefusal, unreadable } from './reading.ts'

/** A part of the drawing, in its own units. */
interface View extends Size {
  readonly x: number
  readonly y: number
}

const PIXELS_PER_UNIT: Record<string, number> = {
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  em: 16,
}
/** A drawing of fewer characters is no big maze, so half the side is enough, and is read four times as fast. */
const SMALL_DRAWING = 100_000
/** In pixels. A thinner stroke would come out faint or broken. */
const THINNEST_STROKE = 2
/** Where a drawing that gives no size is looked for. */
const SEARCHED: View = { x: 0, y: 0, width: 16_384, height: 16_384 }

/** Draws an SVG at a size of our own choosing, since its nominal size may be tiny, huge or missing. */
export async function decodeSvg(bytes: Uint8Array, paint: Painter, side: number): Promise<Decoded | ImportRefusal> {
  const svg = toPlainSvg(new TextDecoder().decode(bytes))
  if (!svg.ok) return svg
  if (svg.shapes.length <= 1 && svg.hasPictures) {
    return unreadable('This SVG only holds a picture. Import that picture, or a screenshot of it.')
  }
  if (svg.shapes.length === 0) return unreadable('This SVG has no lines or shapes in it.')
  const draw = (view: View, fit: number): Promise<Painted> => paintView(svg, view, fit, paint)
  const view = statedView(svg) ?? (await inkedView(draw))
  const fit = svg.markup.length < SMALL_DRAWING ? Math.min(side, 2048) : side
  const pixels = typeof view === 'string' ? view : await draw(view, fit)
  if (pixels === 'too-heavy') return TOO_HEAVY
  if (pixels === 'damaged') return unreadable("This SVG can't be drawn. Save it as a PNG, and import that.")
  // A cell size is given in the drawing's own units.
  return { ok: true, pixels, scale: pixels.width / (view as View).width, notes: [] }
}

function statedView({ placement }: PlainSvg): View | null {
  const box = numbersIn(placement.viewBox)
  const [x, y, width, height] = box.length === 4 ? box : [0, 0, lengthOf(placement.width), lengthOf(placement.height)]
  return width > 0 && height > 0 && Number.isFinite(x + y + width * height) ? { x, y, width, height } : null
}

/** In pixels. A percentage gives NaN. */
function lengthOf(text: string): number {
  const unit = /(%|[a-z]{2})?$/.exec(text.trim())?.[0] || 'px'
  return Number.parseFloat(text) * PIXELS_PER_UNIT[unit]
}

/** Looks at a wide area first, to see how far the drawing reaches. */
async function inkedView(
  draw: (view: View, fit: number) => Promise<Painted>,
): Promise<View | Exclude<Painted, Pixels>> {
  const overview = await draw(SEARCHED, 1024)
  if (typeof overview === 'string') return overview
  const { width, data } = overview
  const colors = new Uint32Array(data.slice().buffer)
  let [right, bottom] = [0, 0]
  colors.forEach((color, pixel) => {
    if (color === colors[colors.length - 1]) return
    right = Math.max(right, pixel % width)
    bottom = Math.floor(pixel / width)
  })
  const unit = SEARCHED.width / width
  return { x: -unit, y: -unit, width: (right + 3) * unit, height: (bottom + 3) * unit }
}

function paintView(svg: PlainSvg, view: View, fit: number, paint: Painter): Promise<Painted> {
  // With a whole number of pixels to a unit, cells of one size stay equal.
  const most = fit / Math.max(view.width, view.height)
  const zoom = most >= 1 ? Math.floor(most) : most
  const [width, height] = [view.width, view.height].map((length) => Math.max(1, Math.round(length * zoom)))
  const root = [
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" shape-rendering="crispEdges"',
    `width="${width}" height="${height}" viewBox="${view.x} ${view.y} ${view.width} ${view.height}"`,
  ]
  const bytes = new TextEncoder().encode(`<svg ${root.join(' ')}>${withClearStrokes(svg, zoom)}</svg>`)
  return paint({ kind: 'SVG', bytes, width, height }, fit)
}

/** Thickens hairlines. In a drawing of rectangles they are only the outlines of its cells, so there they are left out. */
function withClearStrokes({ markup, shapes, hasNonScalingStrokes }: PlainSvg, zoom: number): string {
  const scales = shapes.map(({ scale }) => scale).sort((a, b) => a - b)
  const thinnest = THINNEST_STROKE / (zoom * scales[scales.length >> 1])
  const isOfRectangles = shapes.filter(({ name }) => name === 'rect').length > 0.9 * shapes.length
  const clear = (width: number): number => {
    if (width === 0 || (width >= thinnest && !hasNonScalingStrokes)) return width
    return isOfRectangles ? 0 : thinnest
  }
  const cleared = markup.replace(/(stroke-width(?::|="))([^;"!]+)/g, (whole, name, width) => {
    return Number.isNaN(lengthOf(width)) ? whole : `${name}${clear(lengthOf(width))}`
  })
  return `<g stroke-width="${clear(1)}">${cleared}</g>`
}
