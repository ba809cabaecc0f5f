import { DisjointSets } from '../containers/disjoint-sets.ts'
import type { Carver } from './carver.ts'

/** Takes the walls in a random order, and opens each one whose two sides are not yet connected. */
export function kruskal(carver: Carver): void {
  const { columns, rows } = carver
  const connected = new DisjointSets(columns * rows)
  const cellOf = (node: number): number => carver.nodeAt(node % columns, Math.floor(node / columns))
  carver.open(0)
  carver.endStep(0)
  for (const wall of carver.random.shuffle(listWalls(columns, rows))) {
    const node = wall >> 1
    const neighbor = node + (wall & 1 ? columns : 1)
    if (!connected.union(node, neighbor)) continue
    carver.join(cellOf(node), cellOf(neighbor))
    carver.endStep(cellOf(node))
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
