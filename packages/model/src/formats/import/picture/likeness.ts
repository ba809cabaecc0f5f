import { flood, UNREACHABLE } from '../../../analysis/distances.ts'
import { CLOSED, type Maze, OPEN } from '../../../maze.ts'
import { borderOf } from '../../border.ts'
import { type Cells, isRagged } from './cells.ts'
import { lengthOf } from './frame.ts'

/** How like a maze some cells are. */
export interface Likeness {
  /** The share of the border that is wall. */
  readonly enclosure: number
  /** The share of the floor that is in one piece. */
  readonly wholeness: number
  /** Whether it has next to no walls inside its border. */
  readonly isEmpty: boolean
  /** How many signs it has that the wrong colour was taken as the wall. */
  readonly faults: number
  /** Whether it has what few things but a maze have: an outer wall, and floor in one piece among more walls. */
  readonly isConvincing: boolean
  /** Up to 2. */
  readonly score: number
}

export function likenessOf(cells: Cells): Likeness {
  const { maze, style, unclear } = cells
  const [enclosure, wholeness] = [wallShareOfRing(maze, 0), wholenessOf(maze)]
  const floorShare = maze.count('OPEN') / Math.max(1, (maze.width - 2) * (maze.height - 2))
  const isEmpty = enclosure > 0.5 && floorShare > 0.92
  // The ground of a maze, taken for its wall, leaves thin passages or a thick or ragged border.
  const hasOddBorder = wallShareOfRing(maze, 1) > 0.9 || isRagged(cells)
  const faults = [
    style === 'thin-passages',
    hasOddBorder || isBoxed(cells),
    unclear.length > 2 || hasBareLines(cells) || hasRepeatedLines(cells),
  ].filter(Boolean).length
  const isConvincing =
    Math.min(maze.width, maze.height) >= 7 && enclosure >= 0.88 && wholeness >= 0.85 && floorShare > 0.35 && !isEmpty
  const score = enclosure + wholeness - 0.3 * (faults + Number(isEmpty))
  return { enclosure, wholeness, isEmpty, faults, isConvincing, score }
}

/** Whether a thin outer wall stands clear of a second one. It is then likely a box round the maze, such as a plot's axes. */
export function isBoxed({ maze, lattice: { columns } }: Cells): boolean {
  const isThin = lengthOf(columns.bands[0]) < columns.wide / 2
  return isThin && wallShareOfRing(maze, 1) === 0 && [2, 3, 4].some((depth) => wallShareOfRing(maze, depth) > 0.85)
}

/** Whether over a third of the lines between squares, in either direction, have no wall: a sign of too fine a lattice. */
export function hasBareLines({ maze: { width, height, cells }, style }: Cells): boolean {
  const isBare = (lines: number, lineStep: number, length: number, step: number): boolean => {
    let bare = 0
    for (let line = 2; line < lines - 1; line += 2) {
      let slot = 1
      while (slot < length && cells[line * lineStep + slot * step] === OPEN) slot += 2
      if (slot >= length) bare++
    }
    return bare > 1 && bare > lines / 6
  }
  return style === 'lines' && (isBare(width, 1, height, width) || isBare(height, width, width, 1))
}

/**
 * Whether too many rows or columns are copies of the one before, as they are when cells are cut too fine. Where passages
 * are two cells wide, only a third are.
 */
export function hasRepeatedLines({ maze: { width, height, cells }, style }: Cells): boolean {
  const repeats = (lines: number, lineStep: number, length: number, step: number): boolean => {
    let copies = 0
    for (let line = 1; line < lines; line++) {
      let at = 0
      while (at < length && cells[line * lineStep + at * step] === cells[(line - 1) * lineStep + at * step]) at++
      if (at === length) copies++
    }
    return copies > 5 && copies > 0.4 * lines
  }
  return (
    (style === 'blocks' || style === 'tiles') && (repeats(width, 1, height, width) || repeats(height, width, width, 1))
  )
}

/** Whether floor runs unbroken along most of a row or column, as it does between a maze and a panel or an axis. */
export function hasClearLane({ width, height, cells }: Maze): boolean {
  const runsDown = new Uint16Array(width)
  for (let y = 0; y < height; y++) {
    for (let x = 0, runAcross = 0; x < width; x++) {
      const isOpen = cells[y * width + x] === OPEN
      runAcross = isOpen ? runAcross + 1 : 0
      runsDown[x] = isOpen ? runsDown[x] + 1 : 0
      if (runAcross > 0.8 * (width - 2) || runsDown[x] > 0.8 * (height - 2)) return true
    }
  }
  return false
}

/** The share of walls among the cells that lie `depth` cells in from the border. */
function wallShareOfRing(maze: Maze, depth: number): number {
  const [width, height] = [maze.width - 2 * depth, maze.height - 2 * depth]
  if (Math.min(width, height) < 3) return 0
  const ring = borderOf({ width, height }).map((at) => ({ x: depth + (at % width), y: depth + Math.floor(at / width) }))
  return ring.filter((cell) => maze.cells[maze.indexOf(cell)] === CLOSED).length / ring.length
}

/** The share of the open cells that the largest region has. */
export function wholenessOf(maze: Maze): number {
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE)
  let largest = 0
  for (let cell = 0; cell < distances.length; cell++) {
    if (maze.isPassableAt(cell) && distances[cell] === UNREACHABLE)
      largest = Math.max(largest, flood(maze, cell, distances))
  }
  return largest / Math.max(1, maze.count('OPEN'))
}
