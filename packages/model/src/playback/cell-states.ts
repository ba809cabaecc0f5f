import { CLOSED, OPEN, VISITED } from '../maze.ts'
import type { Line } from './pseudocode.ts'
import { cellOf, lineOf, NO_CELL } from './step-log.ts'

/** How a playback spells a cell, beside the maze's own CLOSED, OPEN and VISITED. */
export const WAITING = 3
/** A dead end that was filled in. It counts as visited. */
export const FILLED = 4
/** A wall that a generator has yet to look at. */
export const WAITING_WALL = 5
export const STATE_COUNT = 6

/**
 * For each step, its cell's state before XOR its state after. Applying one twice undoes it, so the same array plays
 * forward and back.
 */
export function listFlips(steps: Int32Array, lines: readonly Line[], cells: Uint8Array): Uint8Array {
  const flips = new Uint8Array(steps.length)
  const grounds = cells.slice()
  // A cell can be in a container several times over.
  const waits = new Uint8Array(cells.length)
  const stateOf = (cell: number): number => {
    const ground = grounds[cell]
    if (waits[cell] === 0 || ground > OPEN) return ground
    return ground === OPEN ? WAITING : WAITING_WALL
  }

  for (let step = 0; step < steps.length; step++) {
    const cell = cellOf(steps[step])
    if (cell === NO_CELL) continue
    const before = stateOf(cell)
    switch (lines[lineOf(steps[step])].action) {
      case 'begin':
      case 'extend':
      case 'add':
      case 'wait':
        waits[cell]++
        break
      case 'take':
      case 'release':
        waits[cell]--
        break
      case 'visit':
        grounds[cell] = VISITED
        break
      case 'fill':
        grounds[cell] = FILLED
        break
      case 'open':
        grounds[cell] = OPEN
        break
      case 'close':
        grounds[cell] = CLOSED
        break
    }
    flips[step] = before ^ stateOf(cell)
  }
  return flips
}
