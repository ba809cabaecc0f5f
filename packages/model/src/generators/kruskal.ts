import { DisjointSets } from '../containers/disjoint-sets.ts'
import type { Direction } from '../direction.ts'
import { type Grid, NO_CELL } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Carver, MazeGenerator } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open the first cell', 'open'],
  loop: ['for each wall between two cells, in a random order'],
  keep: ['  if the two are connected already, keep it'],
  join: ['  otherwise open both, and the wall', 'open'],
})

/** Walls are numbered: wall `2n` is east of node `n` of the lattice, and wall `2n + 1` is south of it. */
const SIDES: readonly Direction[] = ['EAST', 'SOUTH']

/** Takes the walls in a random order, and opens each one whose two sides are not yet connected. */
function run(carver: Carver): void {
  const { grid, lattice } = carver
  const connected = new DisjointSets(lattice.cellCount)
  const cellOf = (node: number): number => {
    const { x, y } = lattice.positionOf(node)
    return carver.nodeAt(x, y)
  }
  carver.open(line.open, carver.firstNode())
  for (const wall of carver.random.shuffle(listWalls(lattice))) {
    const node = wall >> 1
    const neighbor = lattice.neighbor(node, SIDES[wall % 2])
    if (connected.union(node, neighbor)) carver.join(line.join, cellOf(node), cellOf(neighbor))
    else carver.note(line.keep, grid.midpoint(cellOf(node), cellOf(neighbor)))
  }
}

function listWalls(lattice: Grid): Int32Array {
  const walls = new Int32Array(2 * lattice.cellCount)
  let count = 0
  for (let wall = 0; wall < walls.length; wall++) {
    if (lattice.neighbor(wall >> 1, SIDES[wall % 2]) !== NO_CELL) walls[count++] = wall
  }
  return walls.subarray(0, count)
}

export const kruskal: MazeGenerator = {
  label: 'Kruskal',
  about: 'Joins scattered pieces at random, with forks everywhere.',
  usesStack: false,
  pseudocode: lines,
  run,
}
