import { DisjointSets } from '../containers/disjoint-sets.ts'
import type { Carver } from './carver.ts'

/** Carves a row at a time, remembering only which of that row's nodes are connected. */
export function eller(carver: Carver): void {
  let sets = new DisjointSets(carver.columns)
  for (let row = 0; row < carver.rows; row++) {
    const isLast = row === carver.rows - 1
    joinAcross(carver, row, sets, isLast)
    if (!isLast) sets = joinDown(carver, row, sets)
  }
}

/** Joins neighbours of different sets at random, and in the last row all of them. */
function joinAcross(carver: Carver, row: number, sets: DisjointSets, isLast: boolean): void {
  for (let column = 0; column < carver.columns; column++) {
    const node = carver.nodeAt(column, row)
    carver.open(node)
    if (column > 0 && (isLast || carver.random.below(2) === 0) && sets.union(column - 1, column)) {
      carver.join(node, carver.nodeAt(column - 1, row))
    }
    carver.endStep(node)
  }
}

/** Takes each set down at least once, and returns the sets of the next row. */
function joinDown(carver: Carver, row: number, sets: DisjointSets): DisjointSets {
  const { columns } = carver
  const nextSets = new DisjointSets(columns)
  const membersLeft = new Int32Array(columns)
  const wayDown = new Int32Array(columns).fill(-1)
  for (let column = 0; column < columns; column++) membersLeft[sets.find(column)]++
  for (let column = 0; column < columns; column++) {
    const set = sets.find(column)
    const isLastChance = --membersLeft[set] === 0 && wayDown[set] < 0
    if (!isLastChance && carver.random.below(3) > 0) continue
    if (wayDown[set] >= 0) nextSets.union(wayDown[set], column)
    wayDown[set] = column
    carver.join(carver.nodeAt(column, row), carver.nodeAt(column, row + 1))
    carver.endStep(carver.nodeAt(column, row + 1))
  }
  return nextSets
}
