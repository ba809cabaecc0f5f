import { packCells, unpackCells } from '../bits.ts'
import type { Size } from '../maze.ts'
import type { Parents } from '../parents.ts'
import type { ContainerKind } from '../search/search.ts'
import { listFlips } from './cell-states.ts'
import { type Ledger, type PriorityOf, writeLedger } from './ledger.ts'
import { checksumOf } from './log-facts.ts'
import type { Line } from './pseudocode.ts'
import type { StepLog } from './step-log.ts'

/** One run of a search or a generator, as plain data that a worker can hand over. A `Playback` shows it. */
export interface Recording extends Size {
  readonly pseudocode: readonly Line[]
  readonly container: ContainerKind | null
  /** The maze before the first step. */
  readonly cells: Uint8Array
  /** Step n of a playback shows the first n of these done, so its last step is their count. */
  readonly steps: Int32Array
  readonly flips: Uint8Array
  readonly ledger: Ledger
  readonly parents: Parents | null
  /** The cells of the trail that a search found. */
  readonly trail: Int32Array | null
  readonly checksum: number
}

export interface Run extends Size {
  readonly pseudocode: readonly Line[]
  readonly container: ContainerKind | null
  readonly cells: Uint8Array
  readonly log: StepLog
  readonly priorityOf?: PriorityOf
  readonly parents?: Parents
  readonly trail?: Int32Array
}

export function createRecording(run: Run): Recording {
  const { width, height, pseudocode, container, parents = null, trail = null } = run
  // A copy without the marks.
  const cells = unpackCells(packCells(run.cells), run.cells.length)
  // A copy, so as not to keep the log's spare room.
  const steps = run.log.view().slice()
  return {
    width,
    height,
    pseudocode,
    container,
    cells,
    steps,
    flips: listFlips(steps, pseudocode, cells),
    ledger: writeLedger(steps, pseudocode, container, run.priorityOf),
    parents,
    trail,
    checksum: checksumOf(steps),
  }
}

/** What to list as transferable when posting a recording from a worker. */
export function buffersOf({ cells, steps, flips, ledger, parents, trail }: Recording): ArrayBuffer[] {
  const { addedAt, takenAt, trailSteps, priorities, peaks } = ledger
  return [cells, steps, flips, parents, trail, addedAt, takenAt, trailSteps, priorities, peaks].flatMap((array) =>
    array ? [array.buffer as ArrayBuffer] : [],
  )
}
