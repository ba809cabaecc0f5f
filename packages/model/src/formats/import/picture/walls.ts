import { CLOSED, type Maze, OPEN } from '../../../maze.ts'
import { borderOf } from '../../border.ts'
import type { Role } from '../legend.ts'
import type { ImportRefusal } from '../reading.ts'
import { countOf } from './cells.ts'
import { brightnessOf, isDark, isGreen, isRed } from './colors.ts'
import { isRagged, type Measured, measure, NO_LATTICE } from './measure.ts'
import { type Drawing, isMixOf, type Palette, type Swatch, toDrawing } from './palette.ts'
import type { Picture } from './picture.ts'

/** The roles that the user gave to colours. */
export type Chosen = ReadonlyMap<Swatch, Role>

export interface Walls extends Measured {
  readonly drawing: Drawing
  /** From 0 to 1, how much of the border is wall, and how much of the floor is in one piece. */
  readonly enclosure: number
  readonly wholeness: number
}

/** A micromouse goal has up to this many cells. More of one colour are walls, or a drawing such as a solution. */
export const MAX_MARKER_CELLS = 9
/** No more colours than this are tried as the wall. */
const MAX_TRIES = 4

/** The wall is the likeliest colour that lies on a lattice, unless another makes a clearly better maze. */
export function findWalls(
  picture: Picture,
  palette: Palette,
  chosen: Chosen,
  cellSize?: number,
): Walls | ImportRefusal {
  let best: Walls | null = null
  let refusal: ImportRefusal | null = null
  for (const colors of likelyWalls(palette.swatches, chosen)) {
    const walls = readWalls(toDrawing(picture, palette, colors), cellSize)
    if (!walls.ok) refusal ??= walls
    // Where the likeliest colour failed, a lesser one may well lie on a lattice without being the wall.
    else if (!(best || refusal) || (isConvincing(walls) && scoreOf(walls) > scoreOf(best) + 0.15)) best = walls
    if (best ? isSettled(best) : refusal?.code === 'too-big') break
  }
  if (best && isOnlyMarkers(best, chosen)) return readWalls(toDrawing(picture, palette, []), cellSize)
  return best ?? refusal ?? NO_LATTICE
}

/** Whether no other colour need be tried. */
function isSettled(walls: Walls): boolean {
  return walls.enclosure >= 0.8 && faultsOf(walls) === 0 && (walls.wholeness > 0.85 || walls.isCropped)
}

/** Whether what was taken for walls is the start or the goal of a maze that has none. */
function isOnlyMarkers({ maze, drawing }: Walls, chosen: Chosen): boolean {
  const [wall] = drawing.wallColors
  if (!wall || chosen.has(wall) || !(isGreen(wall.color) || isRed(wall.color))) return false
  return countOf(maze, CLOSED) <= (isGreen(wall.color) ? 1 : MAX_MARKER_CELLS)
}

function readWalls(drawing: Drawing, cellSize?: number): Walls | ImportRefusal {
  const measured = measure(drawing, cellSize)
  if (!measured.ok) return measured
  const { maze } = measured
  const border = Math.min(maze.width, maze.height) > 1 ? borderOf(maze) : [0]
  const enclosure = border.filter((cell) => maze.cells[cell] === CLOSED).length / border.length
  return { ...measured, drawing, enclosure, wholeness: wholenessOf(maze) }
}

/** The sets of colours that may be the wall, likeliest first: all dark ones, then each alone, with the lightest last. */
function likelyWalls(swatches: readonly Swatch[], chosen: Chosen): Swatch[][] {
  const [ground] = swatches
  const common = swatches
    .filter(({ isVariant }) => !isVariant)
    .filter(({ pixels }, at) => at < 2 || pixels > ground.pixels / 200)
    .slice(0, MAX_TRIES)
  const lightest = common.reduce((a, b) => (brightnessOf(b.color) > brightnessOf(a.color) ? b : a))
  // Smoothing can leave a hairline in several strengths, of which the palest is the commonest.
  const withStronger = (wall: Swatch): Swatch[] =>
    swatches.filter((other) => other === wall || (wall.isBlend && isMixOf(wall, ground, other)))
  const dark = swatches.filter(({ color, isBlend }) => isDark(color) && !isBlend)
  const named = swatches.filter((swatch) => chosen.get(swatch) === 'wall')
  const guesses = [dark, ...[...common.filter((swatch) => swatch !== lightest), lightest].map(withStronger)]
  const sets = (named.length > 0 ? [dark, []] : swatches.length > 1 ? guesses : [dark])
    .map((guess) => swatches.filter((swatch) => (chosen.has(swatch) ? named : guess).includes(swatch)))
    .filter((set, at, all) => all.findIndex((other) => isSame(set, other)) === at)
  const telling = sets.filter(
    (set) => set.length > 0 && swatches.some((other) => !other.isBlend && !set.includes(other)),
  )
  return telling.length > 0 ? telling : sets.slice(0, 1)
}

function isSame(a: readonly Swatch[], b: readonly Swatch[]): boolean {
  return a.length === b.length && a.every((swatch, at) => swatch === b[at])
}

/** Whether it has what few things but a maze have: an outer wall, and inside it floor in one piece among more walls. */
export function isConvincing({ maze, enclosure, wholeness }: Walls): boolean {
  const { width, height } = maze
  if (Math.min(width, height) < 7 || enclosure < 0.88 || wholeness < 0.85) return false
  const floorShare = countOf(maze, OPEN) / ((width - 2) * (height - 2))
  return floorShare > 0.35 && floorShare < 0.9
}

/** How like a maze a reading is, up to 2. */
function scoreOf(walls: Walls | null): number {
  return walls ? walls.enclosure + walls.wholeness - 0.3 * faultsOf(walls) : 0
}

/** The ground of a maze, taken for its wall, leaves thin passages or a thick or ragged border. */
function faultsOf(walls: Walls): number {
  const { width, height, cells } = walls.maze
  const inner = Math.min(width, height) < 5 ? [] : borderOf({ width: width - 2, height: height - 2 })
  const isWall = (at: number): boolean => cells[width + 1 + at + 2 * Math.floor(at / (width - 2))] === CLOSED
  const hasThickBorder = inner.filter(isWall).length > 0.9 * inner.length
  const faults = [walls.style === 'thin-passages', hasThickBorder || isRagged(walls), walls.unclear.length > 2]
  return faults.filter(Boolean).length
}

/** The share of the open cells that the largest region has. */
export function wholenessOf({ width, cells }: Pick<Maze, 'width' | 'cells'>): number {
  const unseen = cells.slice()
  const stack = new Int32Array(cells.length)
  let [open, largest, top] = [0, 0, 0]
  const visit = (cell: number): void => {
    if (unseen[cell] !== OPEN) return
    unseen[cell] = CLOSED
    stack[top++] = cell
  }
  for (let seed = unseen.indexOf(OPEN); seed >= 0; seed = unseen.indexOf(OPEN, seed)) {
    let size = 0
    for (visit(seed); top > 0; size++) {
      const cell = stack[--top]
      if (cell % width > 0) visit(cell - 1)
      if (cell % width < width - 1) visit(cell + 1)
      if (cell >= width) visit(cell - width)
      if (cell + width < cells.length) visit(cell + width)
    }
    open += size
    largest = Math.max(largest, size)
  }
  return open > 0 ? largest / open : 0
}
