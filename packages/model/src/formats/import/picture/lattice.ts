import type { Edges } from './edges.ts'
import { type Frame, lengthOf, mostOf, type Span } from './frame.ts'

/** A column or a row of cells. A thin one lies between squares: it holds thin walls, or the gaps between tiles. */
export interface Band extends Span {
  readonly isThin: boolean
}

export interface Axis {
  readonly bands: readonly Band[]
  /** The pixels across a thin band, or 0 if there are none, and across any other. */
  readonly thin: number
  readonly wide: number
  /** Whether the frame cuts through a cell. */
  readonly isRagged: boolean
}

export interface Lattice {
  readonly columns: Axis
  readonly rows: Axis
  /** Whether walls begin where thin bands do. If not, thin bands are narrow passages or pale gaps. */
  readonly hasThinInk: boolean
}

/** Cuts the frame into equal cells of about this size. */
export function evenLattice({ across, down }: Frame, size: number): Lattice {
  const [columns, rows] = [across, down].map((span) => ({
    bands: evenBands(span, size),
    thin: 0,
    wide: size,
    isRagged: false,
  }))
  return { columns, rows, hasThinInk: false }
}

export function evenBands(span: Span, size: number): Band[] {
  const count = Math.round(lengthOf(span) / size)
  const edge = (cell: number): number => span.from + (cell * lengthOf(span)) / count
  return Array.from({ length: count }, (_, cell) => ({ from: edge(cell), to: edge(cell + 1), isThin: false }))
}

export function isPixelByPixel({ columns, rows }: Lattice): boolean {
  return [columns, rows].every(({ bands }) =>
    bands.every((band) => !band.isThin && lengthOf(band) === 1 && band.from % 1 === 0),
  )
}

export function withoutThinBands(axis: Axis): Axis {
  return { ...axis, bands: axis.bands.filter((band) => !band.isThin), thin: 0, wide: axis.thin + axis.wide }
}

/** A line of pixels where many walls begin, or many end. */
interface Peak {
  readonly at: number
  readonly weight: number
}

/** Walls begin at `begin` and end at `end`, give or take a whole number of pitches. */
interface Rhythm {
  readonly pitch: number
  readonly begin: number
  readonly end: number
}

/** With fewer spacings than this, an axis may fit a wrong pitch by chance. */
const ENOUGH_SPACINGS = 4

/**
 * Finds the lattice that the walls keep to, or null if they keep to none. One model covers every style: blocks end where
 * others begin, thin walls end just after they begin, and tiles just before the next begins.
 */
export function fitLattice(edges: readonly [Edges, Edges]): Lattice | null {
  const peaks = edges.map(({ span, begins, ends }) => [peaksOf(begins, span), peaksOf(ends, span)])
  const spacings = peaks.map((kinds) => kinds.flatMap(spacingsOf))
  if (spacings.flat().length < ENOUGH_SPACINGS) return null
  const pitches = likelyPitches(spacings.flat())
  const fits = peaks.map((kinds, axis) => pitches.map((pitch) => fitRhythm(kinds, spacings[axis], pitch)))
  const square = pitches.findIndex((_, at) => fits[0][at] && fits[1][at])
  const mayBeStretched = spacings.every(({ length }) => length >= ENOUGH_SPACINGS)
  const [across, down] = fits.map((rhythms) => (mayBeStretched ? rhythms.find(Boolean) : rhythms[square]))
  if (!across || !down || !keepsTo(edges[0], across) || !keepsTo(edges[1], down)) return null
  // One pen draws walls alike both ways, so if they are lines among long squares, they are lines where those are short.
  const isOnePen = thicknessOf(across) > 1.5 && Math.abs(thicknessOf(across) - thicknessOf(down)) < 1
  const mayBeEven = !isOnePen || (hasEvenBands(across) && hasEvenBands(down))
  let [columns, rows] = [across, down].map((rhythm, axis) =>
    toAxis(rhythm, mayBeEven && hasEvenBands(rhythm), edges[axis].span, peaks[axis]),
  )
  if (!columns.thin || !rows.thin) {
    if ([columns, rows].some(({ thin, wide }) => thin > 1.5 && thin > wide / 4)) return null
    ;[columns, rows] = [columns, rows].map(withoutThinBands)
  }
  return { columns, rows, hasThinInk: thicknessOf(across) < across.pitch / 2 }
}

function peaksOf(weights: Uint32Array, { from }: Span): Peak[] {
  const least = mostOf(weights) / 12
  const peaks: Peak[] = []
  for (let at = 1; at < weights.length; at++) {
    const [before, here, after] = [weights[at - 1], weights[at], weights[at + 1] ?? 0]
    const weight = before + here + after
    if (here > least && here > before && here >= after)
      peaks.push({ at: from + at + (after - before) / weight, weight })
  }
  return peaks
}

function spacingsOf(peaks: readonly Peak[]): number[] {
  return peaks.slice(1).map((peak, at) => peak.at - peaks[at].at)
}

/** Some typical spacings, with their halves and thirds, the largest first. */
function likelyPitches(spacings: readonly number[]): number[] {
  const sorted = [...spacings].sort((a, b) => a - b)
  const typical = [0, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9].map((share) => sorted[Math.floor(share * sorted.length)])
  const pitches = typical.flatMap((spacing) => {
    const alike = sorted.filter((other) => Math.abs(other - spacing) <= 1)
    const mean = alike.reduce((sum, other) => sum + other) / alike.length
    return [mean, mean / 2, mean / 3]
  })
  return [...new Set(pitches)].filter((pitch) => pitch >= 2).sort((a, b) => b - a)
}

/** How many pixels an edge may be off its line. */
function slackFor(pitch: number): number {
  return Math.min(pitch / 4, Math.max(1.1, pitch / 14))
}

/** How far `at` is past the nearest of the lines that are `pitch` apart from `origin`. */
function offsetOf(at: number, origin: number, pitch: number): number {
  return at - origin - Math.round((at - origin) / pitch) * pitch
}

function sumOf<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0)
}

/** Refines a rough pitch. Returns null unless nearly all peaks keep to it. */
function fitRhythm(kinds: readonly (readonly Peak[])[], spacings: readonly number[], rough: number): Rhythm | null {
  const whole = spacings.filter((gap) => gap > rough / 2 && Math.abs(offsetOf(gap, 0, rough)) <= 1.5 * slackFor(rough))
  const pitch = whole.length > 0 ? sumOf(whole, Number) / sumOf(whole, (gap) => Math.round(gap / rough)) : rough
  const [begin, end] = kinds.map((peaks) => {
    // The mean of a quantity that wraps round is the mean of an angle.
    const along = (wave: (angle: number) => number): number =>
      sumOf(peaks, ({ at, weight }) => weight * wave((2 * Math.PI * at) / pitch))
    return (Math.atan2(along(Math.sin), along(Math.cos)) * pitch) / (2 * Math.PI)
  })
  const keeps = (peaks: readonly Peak[], origin: number): boolean => {
    const near = peaks.filter(({ at }) => Math.abs(offsetOf(at, origin, pitch)) <= slackFor(pitch))
    return peaks.length > 0 && sumOf(near, ({ weight }) => weight) >= 0.85 * sumOf(peaks, ({ weight }) => weight)
  }
  return keeps(kinds[0], begin) && keeps(kinds[1], end) ? { pitch, begin, end } : null
}

/** Whether most edges are on the rhythm's lines. In a round or hexagonal maze, only the peaks are. */
function keepsTo({ span, begins, ends }: Edges, { pitch, begin, end }: Rhythm): boolean {
  const isNear = (at: number, origin: number): boolean =>
    Math.abs(offsetOf(span.from + at, origin, pitch)) <= slackFor(pitch) + 0.5
  let [near, all] = [0, 0]
  for (let at = 0; at < begins.length; at++) {
    near += (isNear(at, begin) ? begins[at] : 0) + (isNear(at, end) ? ends[at] : 0)
    all += begins[at] + ends[at]
  }
  return near >= 0.7 * all
}

function thicknessOf({ pitch, begin, end }: Rhythm): number {
  return (((end - begin) % pitch) + pitch) % pitch
}

/** Whether its walls and passages are about as wide as each other. */
function hasEvenBands(rhythm: Rhythm): boolean {
  const [wall, passage] = [thicknessOf(rhythm), rhythm.pitch - thicknessOf(rhythm)]
  return Math.min(wall, passage) > 0.7 * Math.max(wall, passage)
}

/** Lays the rhythm's bands over the span. An outer wall may be thinner or thicker than the rest. */
function toAxis(rhythm: Rhythm, isEven: boolean, span: Span, [begins, ends]: readonly (readonly Peak[])[]): Axis {
  const { pitch } = rhythm
  const thickness = thicknessOf(rhythm)
  const [origin, thin] = thickness < pitch / 2 ? [rhythm.begin, thickness] : [rhythm.end, pitch - thickness]
  const wide = pitch - thin
  const all: Band[] = []
  for (let step = Math.floor((span.from - origin) / pitch) - 1; origin + (step - 1) * pitch < span.to; step++) {
    const from = origin + step * pitch
    all.push({ from, to: from + thin, isThin: !isEven }, { from: from + thin, to: from + pitch, isThin: false })
  }
  const shareInside = (band: Band): number =>
    (Math.min(band.to, span.to) - Math.max(band.from, span.from)) / lengthOf(band)
  const squares = all.filter((band) => !band.isThin)
  // Among blocks, a sliver at the edge is a cell if a wall fills it and stops where it does.
  const isOuterWall = (band: Band): boolean => {
    const [peaks, inner] = band.from < span.from ? [ends, band.to] : [begins, band.from]
    const isWide = shareInside(band) > Math.max(0.12, 1.7 / wide)
    return (isEven || thin < 0.75) && isWide && peaks.some(({ at }) => Math.abs(at - inner) <= slackFor(pitch))
  }
  const kept = squares.filter((band) => shareInside(band) > 0.4 || isOuterWall(band))
  const thinEnd = isEven ? 0 : 1
  const bands = all
    .slice(all.indexOf(kept[0]) - thinEnd, all.indexOf(kept[kept.length - 1]) + 1 + thinEnd)
    .map((band) => ({
      ...band,
      from: Math.min(Math.max(band.from, span.from), span.to - 1),
      to: Math.max(Math.min(band.to, span.to), span.from + 1),
    }))
  const isRagged = squares.some(
    (band) => Math.abs(shareInside(band) - 0.5) < Math.min(0.2, 0.5 - 1.2 / wide) && !isOuterWall(band),
  )
  if (isEven) return { bands, thin: 0, wide: pitch / 2, isRagged }
  const axis = { bands, thin, wide, isRagged }
  return thin < 0.5 ? withoutThinBands(axis) : axis
}
