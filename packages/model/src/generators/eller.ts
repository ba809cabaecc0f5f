import { DisjointSets } from '../containers/disjoint-sets.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Carver, MazeGenerator } from './carver.ts'

const { lines, line } = pseudocode({
  loop: ['for each row, from the top'],
  open: ['  open every second cell', 'open'],
  across: ['  join unconnected neighbours at random, and in the last row always', 'open'],
  down: ['  tunnel down at least once from each connected set', 'open'],
})

/** Carves a row at a time, remembering only which of that row's nodes are connected. */
function run(carver: Carver): void {
  let sets = new DisjointSets(carver.lattice.width)
  for (let row = 0; row < carver.lattice.height; row++) {
    const isLast = row === carver.lattice.height - 1
    joinAcross(carver, row, sets, isLast)
    if (!isLast) sets = joinDown(carver, row, sets)
  }
}

/** Joins neighbours of different sets at random, and in the last row all of them. */
function joinAcross(carver: Carver, row: number, sets: DisjointSets, isLast: boolean): void {
  for (let column = 0; column < carver.lattice.width; column++) {
    const node = carver.nodeAt(column, row)
    carver.open(line.open, node)
    if (column > 0 && (isLast || carver.random.below(2) === 0) && sets.union(column - 1, column)) {
      carver.join(line.across, node, carver.nodeAt(column - 1, row))
    }
  }
}

/** Tunnels down from each set at least once, and returns the sets of the next row. */
function joinDown(carver: Carver, row: number, sets: DisjointSets): DisjointSets {
  const columns = carver.lattice.width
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
    carver.join(line.down, carver.nodeAt(column, row), carver.nodeAt(column, row + 1))
  }
  return nextSets
}

export const eller: MazeGenerator = {
  label: 'Eller',
  about: 'Built one row at a time, from the top down.',
  usesStack: false,
  whyNoShape: 'needs whole rows',
  pseudocode: lines,
  run,
}
