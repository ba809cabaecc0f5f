import { CLOSED, OPEN } from '../maze.ts'
import { type Carver, NODE_SPACING } from './carver.ts'

/** Grows one tree: each step joins a random node of its frontier to it. */
export function prim(carver: Carver): void {
  const frontier: number[] = []
  const hasBeenFrontier = new Uint8Array(carver.maze.cells.length)

  function addToTree(node: number): void {
    carver.open(node)
    const count = carver.findNeighbors(node, NODE_SPACING, CLOSED)
    for (let place = 0; place < count; place++) {
      const neighbor = carver.found[place]
      if (!hasBeenFrontier[neighbor]) frontier.push(neighbor)
      hasBeenFrontier[neighbor] = 1
    }
    carver.endStep(node)
  }

  addToTree(carver.randomNode())
  while (frontier.length > 0) {
    const drawn = carver.random.below(frontier.length)
    const node = frontier[drawn]
    frontier[drawn] = frontier[frontier.length - 1]
    frontier.pop()
    carver.join(node, carver.randomNeighbor(node, OPEN))
    addToTree(node)
  }
}
