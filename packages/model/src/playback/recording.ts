import { type CarveOptions, GENERATORS, prepareCarver } from '../generators/generators.ts'
import type { Maze, Size } from '../maze.ts'
import type { Position } from '../position.ts'
import type { ContainerKind, Score } from '../search/search.ts'
import { runSearch, SEARCHES, type SearchOptions, type SearchResult } from '../search/searches.ts'
import { type CellChanges, listCellChanges } from './cell-states.ts'
import { type ContainerHistory, listPeaks, type Pricing, replayContainer } from './container-history.ts'
import type { Strokes } from './drawing.ts'
import type { MouseTrack } from './mouse-track.ts'
import type { Line } from './pseudocode.ts'
import { checksumOf, StepLog, type Steps } from './step-log.ts'

/** Where a program broke a rule. `trail` is the part of a wrong answer that comes before `cell`. */
export interface Fault {
  readonly in: 'move' | 'visit' | 'answer'
  readonly cell: Position | null
  readonly trail: Int32Array
}

/** What the run of someone's own program has beside its steps. */
interface ProgramExtras {
  /** Whether the program's squares are two of our steps apart. */
  readonly isThinWalled: boolean
  readonly strokes: Strokes
  readonly mouse: MouseTrack | null
  readonly fault: Fault | null
}

/** What one run of a search, a generator or a program leaves behind. */
interface Run extends Size {
  readonly pseudocode: readonly Line[]
  readonly container: ContainerKind | null
  /** Only for a search with a heap. */
  readonly orderedBy?: Score
  /** The maze before the first step. */
  readonly cells: Uint8Array
  /** Step n of a playback shows the first n of these as done. */
  readonly steps: Steps
  /** Null for a generator or a program. */
  readonly cameFrom: Int32Array | null
  /** The cells of the trail that a search found. */
  readonly trail: Int32Array | null
  readonly program?: ProgramExtras
}

/** A run with all that a `Playback` needs to show any step of it. It is plain data, so a worker can hand it over. */
export interface Recording extends Run {
  readonly changes: CellChanges
  readonly peaks: Int32Array
  readonly history: ContainerHistory
  readonly checksum: number
}

export function recordSearch(maze: Maze, start: Position, goal: Position, options: SearchOptions): Recording {
  // The copy is plain data, and lets go of the search's state.
  return { ...recordResult(maze, options, runSearch(maze, start, goal, options)) }
}

/**
 * The recording of a search that has already run on this maze. Its `history` is worked out when it is first read, since
 * that takes as long as the search, and a comparison that is being redrawn never shows it.
 */
export function recordResult(maze: Maze, options: SearchOptions, { trail, state }: SearchResult): Recording {
  const { pseudocode, containers, orderedBy, priorityOf } = SEARCHES[options.search]
  const run: Run = {
    width: maze.width,
    height: maze.height,
    pseudocode,
    container: options.container ?? containers[0] ?? null,
    orderedBy,
    cells: maze.unmarkedCells(),
    steps: state.log.view(),
    cameFrom: state.cameFrom,
    trail: trail?.indices() ?? null,
  }
  if (!priorityOf) return withLateHistory(run)
  return withLateHistory(run, {
    costOf: (cell) => state.costOf(cell),
    priorityOf: (cell, trailCost) => priorityOf(state, cell, trailCost),
  })
}

/** Runs the same code as `carve`, and keeps every step. */
export function recordCarving(options: CarveOptions): Recording {
  return createRecording(runCarving(options))
}

/** The length and checksum of what `recordCarving` gives, without the cost of making it playable. */
export function summarizeCarving(options: CarveOptions): { length: number; checksum: number } {
  const { steps } = runCarving(options)
  return { length: steps.length, checksum: checksumOf(steps) }
}

function runCarving(options: CarveOptions): Run {
  const { width, height, stack = 'ArrayStack' } = options
  const log = new StepLog()
  const carver = prepareCarver(options, log)
  const cells = carver.maze.cells.slice()
  const { run, pseudocode, usesStack } = GENERATORS[options.generator]
  run(carver)
  const container = usesStack ? stack : null
  return { width, height, pseudocode, container, cells, steps: log.view(), cameFrom: null, trail: null }
}

export function createRecording(run: Run): Recording {
  return { ...withLateHistory(run) }
}

function withLateHistory(run: Run, pricing?: Pricing): Recording {
  const { pseudocode, cells, container } = run
  // Copied, so that the log's unused capacity is freed.
  const steps = { length: run.steps.length, lines: run.steps.lines.slice(), cells: run.steps.cells.slice() }
  let history: ContainerHistory | undefined
  return {
    ...run,
    steps,
    changes: listCellChanges(steps, pseudocode, cells),
    peaks: listPeaks(steps, pseudocode),
    get history(): ContainerHistory {
      history ??= replayContainer(steps, pseudocode, container, pricing)
      return history
    },
    checksum: checksumOf(steps),
  }
}

/** The buffers to list as transferable when a worker posts a recording. */
export function buffersOf(recording: Recording): ArrayBuffer[] {
  const fields = [recording, recording.steps, recording.changes, recording.history].flatMap(Object.values)
  return fields.filter(ArrayBuffer.isView).map((array) => array.buffer as ArrayBuffer)
}
