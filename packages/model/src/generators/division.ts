import type { Direction } from '../direction.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  begin: ['begin with one open chamber'],
  loop: ['while a chamber is wider than a corridor'],
  wall: ['  split it across its longer side with a wall', 'close'],
  gap: ['    but leave one gap'],
})

/** An open rectangle: the index of its top left cell, and its size in nodes. */
interface Chamber {
  readonly corner: number
  readonly columns: number
  readonly rows: number
}

function prepare({ maze, lattice }: Carver): void {
  for (let y = 0; y < cellsAlong(lattice.height); y++) {
    for (let x = 0; x < cellsAlong(lattice.width); x++) maze.setStateAt(maze.indexOf({ x, y }), 'OPEN')
  }
}

/** Splits each chamber by a wall with one gap, until all of them are corridors. */
function run(carver: Carver): void {
  const { grid, lattice, random } = carver
  carver.note(line.begin, 0)
  const chambers: Chamber[] = [{ corner: 0, columns: lattice.width, rows: lattice.height }]
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { corner, columns, rows } = chamber
    if (columns === 1 || rows === 1) continue
    if (rows > columns || (rows === columns && random.below(2) === 0)) {
      const above = 1 + random.below(rows - 1)
      const lower = grid.neighbor(corner, 'SOUTH', above * NODE_SPACING)
      buildWall(carver, grid.neighbor(lower, 'NORTH'), 'EAST', columns)
      chambers.push({ corner: lower, columns, rows: rows - above }, { corner, columns, rows: above })
    } else {
      const before = 1 + random.below(columns - 1)
      const right = grid.neighbor(corner, 'EAST', before * NODE_SPACING)
      buildWall(carver, grid.neighbor(right, 'WEST'), 'SOUTH', rows)
      chambers.push({ corner: right, columns: columns - before, rows }, { corner, columns: before, rows })
    }
  }
}

function buildWall(carver: Carver, first: number, direction: Direction, nodes: number): void {
  const gap = carver.random.below(nodes) * NODE_SPACING
  for (let place = 0; place < cellsAlong(nodes); place++) {
    const cell = carver.grid.neighbor(first, direction, place)
    if (place === gap) carver.note(line.gap, cell)
    else carver.close(line.wall, cell)
  }
}

function cellsAlong(nodes: number): number {
  return nodes * NODE_SPACING - 1
}

export const division: MazeGenerator = {
  label: 'Division',
  about: 'Splits open space by long walls, each with one gap.',
  usesStack: false,
  whyNoShape: 'splits only rectangles',
  pseudocode: lines,
  prepare,
  run,
}
