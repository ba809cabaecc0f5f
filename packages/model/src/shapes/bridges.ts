import { DisjointSets } from '../containers/disjoint-sets.ts'
import { type Grid, NO_CELL } from '../grid.ts'

/**
 * Joins the separate pieces of a shape by the shortest bridges, and marks those as inside it. All pieces spread
 * outward at once. Where two meet that are not yet joined, the ways by which they came make a bridge.
 */
export function addBridges(lattice: Grid, inside: Uint8Array): void {
  const pieces = new DisjointSets(lattice.cellCount)
  const cameFrom = new Int32Array(lattice.cellCount).fill(NO_CELL)
  let frontier: number[] = []
  // From the bottom up, so that of two equal bridges between letters the one on the line is built.
  for (let node = lattice.cellCount - 1; node >= 0; node--) {
    if (!inside[node]) continue
    cameFrom[node] = node
    frontier.push(node)
    for (const next of lattice.neighbors(node)) if (inside[next]) pieces.union(node, next)
  }

  function buildBack(from: number): void {
    for (let node = from; !inside[node]; node = cameFrom[node]) inside[node] = 1
  }

  while (frontier.length > 0) {
    const reached: number[] = []
    for (const node of frontier) {
      for (const next of lattice.neighbors(node)) {
        if (!pieces.union(node, next)) continue
        if (cameFrom[next] === NO_CELL) {
          cameFrom[next] = node
          reached.push(next)
        } else {
          buildBack(node)
          buildBack(next)
        }
      }
    }
    frontier = reached
  }
}
