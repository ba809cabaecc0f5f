import { pseudocode } from '../playback/pseudocode.ts'
import type { Carver, MazeGenerator } from './carver.ts'

const { lines, line } = pseudocode({
  loop: ['for every second cell of every second row'],
  open: ['  open it', 'open'],
  add: ['  add it to the run', 'wait'],
  east: ['  on heads, or in the top row, tunnel east', 'open'],
  north: ['  on tails, or at the edge, tunnel north from a random cell of the run', 'open'],
  forget: ['    and empty the run', 'release'],
})

/** Cuts each row into runs of random length, and joins each run to the row above in one place. */
function run(carver: Carver): void {
  const { lattice, random } = carver
  for (let row = 0; row < lattice.height; row++) {
    const runColumns: number[] = []
    for (let column = 0; column < lattice.width; column++) {
      const node = carver.nodeAt(column, row)
      carver.open(line.open, node)
      runColumns.push(column)
      carver.note(line.add, node)
      if (column < lattice.width - 1 && (row === 0 || random.chance(0.5))) {
        carver.join(line.east, node, carver.nodeAt(column + 1, row))
      } else {
        const wayUp = random.pick(runColumns)
        if (row > 0) carver.join(line.north, carver.nodeAt(wayUp, row), carver.nodeAt(wayUp, row - 1))
        for (const member of runColumns.splice(0)) carver.note(line.forget, carver.nodeAt(member, row))
      }
    }
  }
}

export const sidewinder: MazeGenerator = {
  label: 'Sidewinder',
  about: 'Rows of short runs, each with one way up. The top row is a straight corridor.',
  usesStack: false,
  whyNoShape: 'needs a way north from every run',
  pseudocode: lines,
  run,
}
