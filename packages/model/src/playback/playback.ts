import { NO_CELL } from '../grid.ts'
import { CLOSED, OPEN, VISITED } from '../maze.ts'
import { FILLED, STATE_COUNT, WAITING, WAITING_WALL } from './cell-states.ts'
import { countUpTo, NOT_A_TRAIL } from './container-history.ts'
import { type ContainerView, viewContainer } from './container-view.ts'
import { Drawing } from './drawing.ts'
import { walkedBy } from './mouse-track.ts'
import { sizeChange } from './pseudocode.ts'
import type { Recording } from './recording.ts'
import { Scores } from './scores.ts'
import { TrailFollower } from './trail-follower.ts'

export interface Counts {
  /** These three are the labs' counts, and add up to the whole maze. */
  readonly open: number
  readonly closed: number
  readonly visited: number
  /** Cells in the frontier. The container may have more entries, since it can hold a cell twice, or a visited one. */
  readonly waiting: number
  /** The most entries that the container has held so far. */
  readonly largestFrontier: number
}

/** Shows a recording at one step. Seeking takes time in proportion to the steps passed, whatever the maze's size. */
export class Playback {
  readonly recording: Recording
  /** One byte a cell: CLOSED, OPEN, VISITED, WAITING, FILLED or WAITING_WALL. `seek` changes it in place. */
  readonly states: Uint8Array
  /** What a program has drawn on the cells. Null for our own searches. */
  readonly drawing: Drawing | null
  /** How many cells have each state. */
  private readonly tally = new Int32Array(STATE_COUNT)
  private readonly sizeChanges: Int8Array
  private follower: TrailFollower | null = null
  private lookup: Scores | null = null
  private done = 0
  private containerSize = 0

  constructor(recording: Recording) {
    this.recording = recording
    this.states = recording.cells.slice()
    this.drawing = recording.program ? new Drawing(recording.program.strokes, this.states.length) : null
    this.sizeChanges = Int8Array.from(recording.pseudocode, sizeChange)
    for (let cell = 0; cell < this.states.length; cell++) this.tally[this.states[cell]]++
  }

  /** From 0, before anything has happened, to `length`. */
  get step(): number {
    return this.done
  }

  get length(): number {
    return this.recording.steps.length
  }

  /** The line of pseudocode that has just run, or null at step 0. */
  get line(): number | null {
    return this.done === 0 ? null : this.recording.steps.lines[this.done - 1]
  }

  /** The cell that this line was about. */
  get cell(): number | null {
    const cell = this.done === 0 ? NO_CELL : this.recording.steps.cells[this.done - 1]
    return cell === NO_CELL ? null : cell
  }

  get counts(): Counts {
    const { tally } = this
    return {
      open: tally[OPEN] + tally[WAITING],
      closed: tally[CLOSED] + tally[WAITING_WALL],
      visited: tally[VISITED] + tally[FILLED],
      waiting: tally[WAITING] + tally[WAITING_WALL],
      largestFrontier: countUpTo(this.recording.peaks, this.done),
    }
  }

  /** Null unless the search has a heap. */
  get scores(): Scores | null {
    if (this.recording.orderedBy) this.lookup ??= new Scores(this.recording)
    return this.lookup
  }

  /**
   * Goes to a step, clamped to the recording. Returns the cells that changed on the way, some perhaps twice, or null
   * if it went so far that redrawing all of `states` is less work.
   */
  seek(step: number): number[] | null {
    const { states, tally, sizeChanges } = this
    const { length, lines, cells } = this.recording.steps
    const { before, after } = this.recording.changes
    const target = Math.max(0, Math.min(Math.floor(step), length))
    const from = Math.min(this.done, target)
    const to = Math.max(this.done, target)
    const changed: number[] | null = to - from > states.length / 4 ? null : []
    let growth = 0
    const direction = target > this.done ? 1 : -1
    const newStates = direction > 0 ? after : before
    for (let left = to - from, index = direction > 0 ? from : to - 1; left > 0; left--, index += direction) {
      growth += sizeChanges[lines[index]]
      if (before[index] === after[index]) continue
      const cell = cells[index]
      tally[states[cell]]--
      states[cell] = newStates[index]
      tally[states[cell]]++
      changed?.push(cell)
    }
    this.drawing?.seek(target, changed)
    this.containerSize += direction * growth
    this.done = target
    return changed
  }

  /** The stack, queue or heap with its first `limit` entries, or null if the algorithm keeps none. */
  container(limit: number): ContainerView | null {
    return viewContainer(this.recording, this.done, this.containerSize, limit)
  }

  /** The cells of the trail that was found, at the last step only. */
  finalTrail(): Int32Array | null {
    return this.done === this.length ? this.recording.trail : null
  }

  /** The cells of the trail that the search took last, or that a mouse is walking. Null while there is none. */
  currentTrail(): Int32Array | null {
    const { cameFrom, container, steps, program } = this.recording
    if (program?.mouse) return walkedBy(program.mouse, this.done)
    if (!cameFrom || this.done === 0 || this.done === this.length) return null
    this.follower ??= new TrailFollower(cameFrom)
    if (!container) return this.follower.trailTo(steps.cells[this.done - 1]).slice()

    const { history } = this.recording
    const takenAt = this.lastTake(this.done)
    const entry = takenAt === 0 ? -1 : history.takenAt.lastIndexOf(takenAt, countUpTo(history.addedAt, takenAt) - 1)
    if (entry < 0 || history.trailSteps[entry] === NOT_A_TRAIL) return null
    const cell = steps.cells[takenAt - 1]
    if (history.trailSteps[entry] === 0) return Int32Array.of(cell)

    // `cameFrom` keeps one trail a cell, and this entry may be another. So extend the trail that it was made from.
    const before = this.follower.trailTo(steps.cells[this.lastTake(history.addedAt[entry]) - 1])
    const trail = new Int32Array(before.length + 1)
    trail.set(before)
    trail[before.length] = cell
    return trail
  }

  /** The latest step up to this one that took an entry, or 0. */
  private lastTake(step: number): number {
    let found = step
    while (found > 0 && this.sizeChanges[this.recording.steps.lines[found - 1]] >= 0) found--
    return found
  }
}
