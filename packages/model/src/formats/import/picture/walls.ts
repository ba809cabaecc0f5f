import type { Role } from '../legend.ts'
import { type ImportRefusal, refuse } from '../reading.ts'
import { brightnessOf, chromaOf, isDark, isGreen, isRed, isVivid } from './colors.ts'
import { type Drawing, toDrawing, withoutFaintInk } from './drawing.ts'
import { isPixelByPixel } from './lattice.ts'
import { type Likeness, likenessOf } from './likeness.ts'
import { type Measured, measure, NO_LATTICE } from './measure.ts'
import { isMixOf, type Palette, type Swatch } from './palette.ts'
import type { Picture } from './picture.ts'

/** The roles that the user gave to colours. */
export type Chosen = ReadonlyMap<Swatch, Role>

export interface Walls extends Measured, Likeness {
  readonly drawing: Drawing
}

/** A micromouse goal has up to this many cells. More of one colour are walls, or a drawing such as a solution. */
export const MAX_MARKER_CELLS = 9
/** Besides the dark ones, no more colours than this are tried as the wall. */
const MAX_RIVALS = 3

const WHICH_WALL = refuse('which-marks', "This picture doesn't show clearly which colour is the wall.")

/** The wall is the likeliest colour, unless that lies on no lattice or another makes a clearly better maze. */
export function findWalls(
  picture: Picture,
  palette: Palette,
  chosen: Chosen,
  cellSize?: number,
): Walls | ImportRefusal {
  const read = (colors: readonly Swatch[]): Walls | ImportRefusal =>
    readWalls(toDrawing(picture, palette, colors), cellSize)
  const [likeliest, ...rivals] = likelyWalls(palette, chosen)
  let best = read(likeliest)
  if (!best.ok && best.code === 'too-big') return best
  for (const colors of rivals) {
    if (best.ok && !mayYieldTo(best, colors)) continue
    const rival = read(colors)
    if (!rival.ok) continue
    // A trail or a tint may well lie on a lattice too, so a rival must look like a maze, or else the user is asked.
    if (beats(rival, best)) best = rival
    else if (best === NO_LATTICE && rival.score > 1.1 && !isPixelByPixel(rival.lattice)) best = WHICH_WALL
  }
  return best.ok && isOnlyMarkers(best, chosen) ? read([]) : best
}

function readWalls(drawing: Drawing, cellSize?: number): Walls | ImportRefusal {
  // Between thick walls, faint strokes are grid lines or digits. Only where walls are lines can they be walls.
  const bold = withoutFaintInk(drawing)
  const ofBold = bold && measure(bold, cellSize)
  if (bold && ofBold?.ok && ofBold.style !== 'lines') return { ...ofBold, ...likenessOf(ofBold), drawing: bold }
  const measured = measure(drawing, cellSize)
  return measured.ok ? { ...measured, ...likenessOf(measured), drawing } : measured
}

function beats(rival: Walls, best: Walls | ImportRefusal): boolean {
  if (!rival.isConvincing) return false
  if (!best.ok) return rival.faults === 0
  return rival.score > best.score + 0.15 && (rival.faults === 0 || rival.faults < best.faults)
}

/** A sound reading stands if it has an outer wall. Without one, it may still be the negative of the maze. */
function mayYieldTo(walls: Walls, colors: readonly Swatch[]): boolean {
  const { faults, enclosure, wholeness, isCropped, drawing } = walls
  if (faults > 0 || (!walls.isConvincing && colors.includes(drawing.wallColors[0]))) return true
  // Grid lines or a solution may have been taken for walls of a strong colour.
  if (!walls.isConvincing && colors.some(({ color }) => isVivid(color))) return true
  if (enclosure >= 0.8 && (wholeness > 0.85 || isCropped)) return false
  const floor = drawing.palette.swatches.find((swatch) => !swatch.isVariant && !drawing.wallColors.includes(swatch))
  return colors.some((swatch) => swatch === floor)
}

/** Whether what was taken for walls is the start or the goal of a maze that has none. */
function isOnlyMarkers({ maze, drawing }: Walls, chosen: Chosen): boolean {
  const [wall] = drawing.wallColors
  if (!wall || chosen.has(wall) || !(isGreen(wall.color) || isRed(wall.color))) return false
  return maze.count('CLOSED') <= (isGreen(wall.color) ? 1 : MAX_MARKER_CELLS)
}

/** The sets of colours that may be the wall, likeliest first: the dark ones, then each common one, the lightest last. */
function likelyWalls({ swatches, mainIndex }: Palette, chosen: Chosen): Swatch[][] {
  const [ground] = swatches
  const common = swatches
    .filter(({ isVariant }) => !isVariant)
    .filter(({ pixels }, at) => at < 2 || pixels > ground.pixels / 200)
    .slice(0, MAX_RIVALS)
  const lightest = common.reduce((a, b) => (brightnessOf(b.color) > brightnessOf(a.color) ? b : a))
  const colored = common.filter((swatch) => swatch !== lightest)
  const dark = swatches.filter(({ color, isBlend }) => isDark(color) && !isBlend)
  // A JPEG dulls a thin red solution to a brown that is dark too.
  const isLossy = swatches.some(({ isBlend }) => isBlend)
  const darkest = dark.filter(
    ({ color, isThick }) => !isLossy || isThick || chromaOf(color) < chromaOf(dark[0].color) + 50,
  )
  // Smoothing can leave a hairline in several strengths, of which the palest is the commonest.
  const withStronger = (wall: Swatch): Swatch[] =>
    swatches.filter((other) => other === wall || (!wall.isThick && isMixOf(wall, ground, other)))
  const pixelsOf = (main: Swatch): number =>
    swatches.reduce((sum, { pixels }, at) => sum + (swatches[mainIndex[at]] === main ? pixels : 0), 0)
  // The outer wall may be dark, and the inner ones another colour.
  const inner = colored
    .filter((swatch) => swatch !== ground && !dark.includes(swatch) && pixelsOf(swatch) > pixelsOf(dark[0]) / 4)
    .slice(0, 1)
  const named = swatches.filter((swatch) => chosen.get(swatch) === 'wall')
  const guesses =
    named.length > 0
      ? [dark, []].map((guess) => [...guess, ...named.flatMap(withStronger)])
      : [darkest, dark, [...dark, ...inner.flatMap(withStronger)], ...[...colored, lightest].map(withStronger)]
  const sets = guesses
    .map((guess) => swatches.filter((swatch) => (chosen.has(swatch) ? named : guess).includes(swatch)))
    .filter((set, at, all) => all.findIndex((other) => isSame(set, other)) === at)
  const leavesFloor = (set: readonly Swatch[]): boolean =>
    swatches.some((other) => !other.isBlend && !set.includes(other))
  const telling = sets.filter((set) => set.length > 0 && leavesFloor(set))
  return telling.length > 0 ? telling : [sets[0]]
}

function isSame(a: readonly Swatch[], b: readonly Swatch[]): boolean {
  return a.length === b.length && a.every((swatch, at) => swatch === b[at])
}
