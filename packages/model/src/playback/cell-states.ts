import { NO_CELL } from '../grid.ts'
import { CLOSED, OPEN, VISITED } from '../maze.ts'
import type { Action, Line } from './pseudocode.ts'
import type { Steps } from './step-log.ts'

// A playback shows three states besides the maze's own CLOSED, OPEN and VISITED.
/** An open cell in the frontier. */
export const WAITING = 3
/** A dead end that was filled in. It counts as visited. */
export const FILLED = 4
/** A wall that a generator has yet to look at. */
export const WAITING_WALL = 5
export const STATE_COUNT = 6

/** How an action changes the number of times that its cell is in the frontier, which can be more than once. */
const WAIT_CHANGES: Partial<Record<Action, number>> = { begin: 1, extend: 1, add: 1, wait: 1, take: -1, release: -1 }
/** The state that an action gives its cell, apart from any waiting. */
const BASE_STATES: Partial<Record<Action, number>> = { visit: VISITED, fill: FILLED, open: OPEN, close: CLOSED }
const UNCHANGED = -1

/** For each step, the state of its cell before it and after it. A playback uses them to go back and forward. */
export interface CellChanges {
  readonly before: Uint8Array
  readonly after: Uint8Array
}

function stateOf(base: number, waits: number): number {
  if (waits === 0 || base === VISITED || base === FILLED) return base
  return base === OPEN ? WAITING : WAITING_WALL
}

export function listCellChanges(steps: Steps, pseudocode: readonly Line[], cells: Uint8Array): CellChanges {
  const waitChanges = pseudocode.map(({ action }) => WAIT_CHANGES[action] ?? 0)
  const newBases = pseudocode.map(({ action }) => BASE_STATES[action] ?? UNCHANGED)
  const before = new Uint8Array(steps.length)
  const after = new Uint8Array(steps.length)
  const bases = cells.slice()
  const waits = new Uint8Array(cells.length)
  for (let step = 0; step < steps.length; step++) {
    const cell = steps.cells[step]
    if (cell === NO_CELL) continue
    const line = steps.lines[step]
    before[step] = stateOf(bases[cell], waits[cell])
    waits[cell] += waitChanges[line]
    if (newBases[line] !== UNCHANGED) bases[cell] = newBases[line]
    after[step] = stateOf(bases[cell], waits[cell])
  }
  return { before, after }
}
