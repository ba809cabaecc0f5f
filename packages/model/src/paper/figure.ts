import { END_LOOKS, INK } from '../formats/export/svg-parts.ts'
import type { Maze, Size } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { FLOOR_COST } from '../terrain.ts'
import { type Door, findDoors } from './doors.ts'
import { Ground } from './ground.ts'
import { drawEach, traceWalls } from './walls.ts'

export interface Box extends Position, Size {}

/** An SVG path, which is filled or else drawn with a round pen of this width. */
export interface Ink {
  readonly path: string
  readonly color: string
  readonly pen?: number
}

/** A lettered disc on a cell. */
interface EndMark extends Position {
  readonly letter: string
  readonly color: string
  readonly radius: number
}

/** A maze as it goes on paper, at one unit a cell. Print draws it as SVG, and a booklet as PDF. */
export interface Figure {
  /** All that is drawn. The blank cells round a shape are left out. */
  readonly box: Box
  /** The millimetres to a unit at which the box fills its space. */
  readonly scale: number
  /** Bottom first. */
  readonly inks: readonly Ink[]
  readonly ends: readonly EndMark[]
  readonly trailPen: number
}

const SHADE = '#e3e7e5'
const DOTS = '#9aa5a0'
/** In millimetres. A wall thinner than this would fade on an office printer. */
const THINNEST_WALL = 0.15
const THICKEST_WALL = 0.9
/** In a larger maze, dots would only make a grey. */
const MAX_SIDE_WITH_DOTS = 150

/** `space` is in millimetres. */
export function figureOf(puzzle: Puzzle, space: Size): Figure {
  const { maze } = puzzle
  const ground = new Ground(maze)
  const { entrance, exit } = findDoors(puzzle, ground)
  const { lines, shade, isThin } = traceWalls(
    ground,
    [entrance, exit].filter((door) => door !== null),
  )
  const corridor = isThin ? 2 : 1
  const radius = Math.max(isThin ? 0.68 : 0.44, Math.max(maze.width, maze.height) / 130)
  const ends = [
    { at: puzzle.getGoal(), ...END_LOOKS.goal },
    { at: puzzle.getExplorerPosition(), ...END_LOOKS.start },
  ].flatMap(({ at, ...look }) => (at ? { x: at.x, y: at.y, ...look, radius } : []))
  const arrows = [entrance && arrowAt(entrance, radius, 'in'), exit && arrowAt(exit, radius, 'out')].filter(
    (arrow) => arrow !== null,
  )

  const discs = ends.flatMap(({ x, y }) => [-radius, radius].map((reach) => ({ x: x + reach, y: y + reach })))
  const box = boxAround([...cornersOfWalls(maze), ...discs, ...arrows.flat(2)], 0.3)
  const scale = Math.min(space.width / box.width, space.height / box.height)
  const pen = Math.min(Math.max(0.11 * corridor, THINNEST_WALL / scale), THICKEST_WALL / scale, 0.4 * corridor)
  const inks: Ink[] = [
    { path: shade, color: SHADE },
    { path: !isThin || maze.hasTerrain() ? drawSteps(maze) : '', color: DOTS, pen: 0.1 },
    { path: lines, color: INK, pen },
    { path: arrows.flat().map(pathThrough).join(''), color: INK, pen },
  ]
  return { box, scale, inks: inks.filter(({ path }) => path), ends, trailPen: Math.min(radius * 0.7, corridor / 2) }
}

/** A line through the middles of these cells. */
export function pathThrough(cells: readonly Position[]): string {
  return `M${cells.map(({ x, y }) => `${Number((x + 0.5).toFixed(2))} ${Number((y + 0.5).toFixed(2))}`).join('L')}`
}

/** A dot on each cell of plain floor, so that steps can be counted where no corridor shows them. */
function drawSteps(maze: Maze): string {
  if (Math.max(maze.width, maze.height) > MAX_SIDE_WITH_DOTS) return ''
  const isPlain = (x: number, y: number): boolean => maze.isPassable(x, y) && maze.getCostFor({ x, y }) === FLOOR_COST
  return drawEach(maze, (x, y) => (isPlain(x, y) ? `M${x + 0.5} ${y + 0.5}h0` : ''))
}

/** Its shaft and its head. */
function arrowAt({ end, way }: Door, radius: number, heading: 'in' | 'out'): Position[][] {
  const at = (out: number, aside: number): Position => ({
    x: end.x + (way.x * out + way.y * aside) * radius,
    y: end.y + (way.y * out + way.x * aside) * radius,
  })
  const [tail, neck, tip] = heading === 'in' ? [3.6, 2.3, 1.6] : [1.6, 2.9, 3.6]
  return [
    [at(tail, 0), at(tip, 0)],
    [at(neck, -0.6), at(tip, 0), at(neck, 0.6)],
  ]
}

/** Two opposite corners of the ring of cells round all that is open. */
function cornersOfWalls(maze: Maze): Position[] {
  if (maze.count('CLOSED') === maze.cells.length) return [{ x: 0, y: 0 }]
  const [first, last] = [
    { x: maze.width, y: maze.height },
    { x: 0, y: 0 },
  ]
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (!maze.isPassableAt(cell)) continue
    const position = maze.positionOf(cell)
    for (const axis of ['x', 'y'] as const) {
      first[axis] = Math.min(first[axis], position[axis] - 1)
      last[axis] = Math.max(last[axis], position[axis] + 1)
    }
  }
  return [first, last]
}

function boxAround(cells: readonly Position[], margin: number): Box {
  const [xs, ys] = [cells.map(({ x }) => x + 0.5), cells.map(({ y }) => y + 0.5)]
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin]
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y }
}
