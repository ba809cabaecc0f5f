import { DisjointSets } from '../containers/disjoint-sets.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, wallBetween } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open (0, 0)', 'open'],
  loop: ['for each wall between two cells, in a random order'],
  keep: ['  if the two are connected already, keep it'],
  join: ['  otherwise open both, and the wall', 'open'],
})

/** Takes the walls in a random order, and opens each one whose two sides are not yet connected. */
function run(carver: Carver): void {
  const { columns, rows } = carver
  const connected = new DisjointSets(columns * rows)
  const cellOf = (node: number): number => carver.nodeAt(node % columns, Math.floor(node / columns))
  carver.open(line.open, 0)
  for (const wall of carver.random.shuffle(listWalls(columns, rows))) {
    const node = wall >> 1
    const neighbor = node + (wall & 1 ? columns : 1)
    if (connected.union(node, neighbor)) carver.join(line.join, cellOf(node), cellOf(neighbor))
    else carver.note(line.keep, wallBetween(cellOf(node), cellOf(neighbor)))
  }
}

/** With the nodes numbered row by row, wall `2n` is east of node `n`, and wall `2n + 1` south of it. */
function listWalls(columns: number, rows: number): Int32Array {
  const walls = new Int32Array(2 * columns * rows - columns - rows)
  let count = 0
  for (let node = 0; node < columns * rows; node++) {
    if (node % columns < columns - 1) walls[count++] = 2 * node
    if (node < columns * (rows - 1)) walls[count++] = 2 * node + 1
  }
  return walls
}

export const kruskal: MazeGenerator = {
  label: 'Kruskal',
  about: 'Joins scattered pieces at random, with forks everywhere.',
  usesStack: false,
  pseudocode: lines,
  run,
}
