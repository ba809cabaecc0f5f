import { CLOSED, OPEN, VISITED } from '../maze.ts'
import type { Action, Line } from './pseudocode.ts'
import { cellOf, lineOf, NO_CELL } from './step-log.ts'

/** How a playback spells a cell, beside the maze's own CLOSED, OPEN and VISITED. */
export const WAITING = 3
/** A dead end that was filled in. It counts as visited. */
export const FILLED = 4
/** A wall that a generator has yet to look at. */
export const WAITING_WALL = 5
export const STATE_COUNT = 6

/** A cell can be in a container several times over, so its waits are counted. */
const WAIT_CHANGES: Partial<Record<Action, number>> = { begin: 1, extend: 1, add: 1, wait: 1, take: -1, release: -1 }
/** What a cell is when it does not wait. */
const GROUNDS: Partial<Record<Action, number>> = { visit: VISITED, fill: FILLED, open: OPEN, close: CLOSED }
const UNCHANGED = -1

function stateOf(ground: number, waits: number): number {
  if (waits === 0 || ground > OPEN) return ground
  return ground === OPEN ? WAITING : WAITING_WALL
}

/**
 * For each step, its cell's state before XOR its state after. Applying one twice undoes it, so the same array plays
 * forward and back.
 */
export function listFlips(steps: Int32Array, lines: readonly Line[], cells: Uint8Array): Uint8Array {
  const waitChanges = Int8Array.from(lines, ({ action }) => WAIT_CHANGES[action] ?? 0)
  const newGrounds = Int8Array.from(lines, ({ action }) => GROUNDS[action] ?? UNCHANGED)
  const flips = new Uint8Array(steps.length)
  const grounds = cells.slice()
  const waits = new Uint8Array(cells.length)
  for (let step = 0; step < steps.length; step++) {
    const cell = cellOf(steps[step])
    if (cell === NO_CELL) continue
    const line = lineOf(steps[step])
    const before = stateOf(grounds[cell], waits[cell])
    waits[cell] += waitChanges[line]
    if (newGrounds[line] !== UNCHANGED) grounds[cell] = newGrounds[line]
    flips[step] = before ^ stateOf(grounds[cell], waits[cell])
  }
  return flips
}
