import { CLOSED, OPEN } from '../maze.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { type Carver, type MazeGenerator, NODE_SPACING } from './carver.ts'

const { lines, line } = pseudocode({
  open: ['open a random cell', 'open'],
  loop: ['repeat until the frontier is empty'],
  grow: ['  add the closed cells two away from it to the frontier', 'wait'],
  take: ['  take a random cell out of the frontier', 'release'],
  join: ['  tunnel to it from an open cell two away', 'open'],
})

/** Grows one tree: each step joins a random node of its frontier to it. */
function run(carver: Carver): void {
  const frontier: number[] = []
  const hasBeenFrontier = new Uint8Array(carver.grid.cellCount)

  function growFrontier(node: number): void {
    for (const neighbor of carver.neighborsWith(CLOSED, node, NODE_SPACING)) {
      if (hasBeenFrontier[neighbor]) continue
      hasBeenFrontier[neighbor] = 1
      frontier.push(neighbor)
      carver.note(line.grow, neighbor)
    }
  }

  const first = carver.randomNode()
  carver.open(line.open, first)
  growFrontier(first)
  while (frontier.length > 0) {
    const node = carver.random.take(frontier)
    carver.note(line.take, node)
    carver.join(line.join, carver.random.pick(carver.neighborsWith(OPEN, node, NODE_SPACING)), node)
    growFrontier(node)
  }
}

export const prim: MazeGenerator = {
  label: 'Prim',
  about: 'Grows outward from one cell, with many short dead ends.',
  usesStack: false,
  pseudocode: lines,
  run,
}
