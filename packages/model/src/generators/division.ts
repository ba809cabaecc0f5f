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

function prepare({ maze, columns, rows }: Carver): void {
  for (let y = 0; y < cellsAlong(rows); y++) {
    for (let x = 0; x < cellsAlong(columns); x++) maze.setStateAt(y * maze.width + x, 'OPEN')
  }
}

/** Splits each chamber by a wall with one gap, until all of them are corridors. */
function run(carver: Carver): void {
  const { random, maze } = carver
  carver.note(line.begin, 0)
  const chambers: Chamber[] = [{ corner: 0, columns: carver.columns, rows: carver.rows }]
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { corner, columns, rows } = chamber
    if (columns === 1 || rows === 1) continue
    if (rows > columns || (rows === columns && random.below(2) === 0)) {
      const above = 1 + random.below(rows - 1)
      const lower = corner + carver.nodeAt(0, above)
      buildWall(carver, lower - maze.width, 1, columns)
      chambers.push({ corner: lower, columns, rows: rows - above }, { corner, columns, rows: above })
    } else {
      const before = 1 + random.below(columns - 1)
      const right = corner + carver.nodeAt(before, 0)
      buildWall(carver, right - 1, maze.width, rows)
      chambers.push({ corner: right, columns: columns - before, rows }, { corner, columns: before, rows })
    }
  }
}

function buildWall(carver: Carver, first: number, stride: number, nodes: number): void {
  const gap = carver.random.below(nodes) * NODE_SPACING
  for (let place = 0; place < cellsAlong(nodes); place++) {
    if (place === gap) carver.note(line.gap, first + place * stride)
    else carver.close(line.wall, first + place * stride)
  }
}

function cellsAlong(nodes: number): number {
  return nodes * NODE_SPACING - 1
}

export const division: MazeGenerator = {
  label: 'Division',
  about: 'Splits open space by long walls, each with one gap.',
  usesStack: false,
  pseudocode: lines,
  prepare,
  run,
}
