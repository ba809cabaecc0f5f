import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import {
  applyEdit,
  changedCells,
  type Edit,
  isEmptyEdit,
  painting,
  reverseEdit,
} from '@mazemates/protocol/building/edit'
import { LIMITS } from '@mazemates/protocol/limits'
import { SEAT_IDS } from '@mazemates/protocol/people/seat'

export type UndoOrRedo = 'undo' | 'redo'

/** All of one person's undo steps together hold at most this many cells. */
const CELLS_KEPT = 4 * LIMITS.areaCells
/** Everyone's undo steps together hold at most this many. */
const CELLS_KEPT_OF_ALL = 4 * CELLS_KEPT

/** Its index in a step, its owner, and the 2x2 square that it may have broken up. */
const BYTES_A_CELL = 100
/** These stand for the two ends, and for the open field's switch, in a list of cells. */
const [START, GOAL, FIELD] = [-1, -2, -3]

/** An edit that would take one of a person's own edits back. */
export interface UndoStep {
  readonly edit: Edit
  /** The 2x2 squares that the edit broke up, by top left cell. Only these may come back. */
  readonly squares: ReadonlySet<number>
  /** The number of the edit that it takes back. */
  readonly at: number
  readonly size: number
}

/** One person's steps, oldest first. */
interface SeatStacks extends Record<UndoOrRedo, UndoStep[]> {
  cells: number
  /** Some of their work can no longer be undone, and so is on the maze for good. */
  trimmed: boolean
}

function squaresAround(maze: Maze, cell: number): number[] {
  return maze.squaresCompletedBy(maze.positionOf(cell)).map((corner) => maze.indexOf(corner))
}

/** The cells, the ends and the switch that an edit changes. */
function slotsOf(edit: Edit): number[] {
  return [
    ...changedCells(edit),
    ...(edit.start === undefined ? [] : [START]),
    ...(edit.goal === undefined ? [] : [GOAL]),
    ...(edit.open === undefined ? [] : [FIELD]),
  ]
}

function cellsIn(steps: readonly UndoStep[]): number {
  return steps.reduce((sum, step) => sum + step.size, 0)
}

function dropOldest(steps: SeatStacks): void {
  steps.trimmed ||= steps.undo.length > 0
  steps.cells -= ((steps.undo.shift() ?? steps.redo.shift()) as UndoStep).size
}

/** Everyone's undo and redo stacks for one maze, and who last drew on each cell that they hold. */
export class UndoStacks {
  private readonly steps = new Map<number, SeatStacks>()
  /**
   * By cell index, or START, GOAL or FIELD: `edit * SEAT_IDS + seat`. The seat is the last to draw there, and the edit is the
   * number of that seat's first since anyone else's. One number takes half the memory of an object.
   */
  private owners = new Map<number, number>()
  private edits = 0
  private hasWorkOfRemoved = false

  /** An estimate of the memory that the steps take. */
  get bytes(): number {
    return BYTES_A_CELL * [...this.steps.values()].reduce((sum, { cells }) => sum + cells, 0)
  }

  hasStep(seat: number, way: UndoOrRedo): boolean {
    return this.stepsOf(seat)[way].length > 0
  }

  hasWorkOfOthers(seat: number): boolean {
    return this.hasWorkOfRemoved || [...this.steps.keys()].some((other) => other !== seat && this.hasWorkOf(other))
  }

  /** For a removed seat, whose number may go to someone else. */
  forget(seat: number): void {
    this.hasWorkOfRemoved ||= this.hasWorkOf(seat)
    this.steps.delete(seat)
  }

  /** Call it before the edit is applied, and pass the result to `record` once it is. */
  undoStepFor(puzzle: Puzzle, edit: Edit): UndoStep {
    const squares = new Set(edit.closed.flatMap((cell) => squaresAround(puzzle.maze, cell)))
    return { edit: reverseEdit(puzzle, edit), squares, at: this.edits + 1, size: slotsOf(edit).length }
  }

  /** `way` says that the edit was itself an undo or a redo. */
  record(seat: number, undoStep: UndoStep, way?: UndoOrRedo): void {
    const steps = this.stepsOf(seat)
    if (way) steps[way].pop()
    else steps.redo = []
    if (!isEmptyEdit(undoStep.edit)) {
      this.claim(seat, slotsOf(undoStep.edit))
      steps[way === 'undo' ? 'redo' : 'undo'].push(undoStep)
    }
    steps.cells = cellsIn(steps.undo) + cellsIn(steps.redo)
    while (steps.undo.length > LIMITS.undoSteps || steps.cells > CELLS_KEPT) dropOldest(steps)
    this.trimTo(CELLS_KEPT_OF_ALL * BYTES_A_CELL)
  }

  /** The seat drew over these cells, perhaps without changing them, so nobody else's undo may change them now. */
  noteDrawnOver(seat: number, cells: readonly number[]): void {
    this.claim(
      seat,
      cells.filter((cell) => this.owners.has(cell)),
    )
  }

  /** Drops the oldest steps of whoever has the most, until the rest fit. */
  trimTo(bytes: number): void {
    const everyone = [...this.steps.values()]
    while (this.bytes > Math.max(0, bytes)) {
      dropOldest(everyone.reduce((most, other) => (other.cells > most.cells ? other : most)))
    }
    // Owners of cells that no step holds any more are cleared out in batches.
    if (this.owners.size <= (1.25 * this.bytes) / BYTES_A_CELL) return
    const held = everyone.flatMap(({ undo, redo }) => [...undo, ...redo]).flatMap(({ edit }) => slotsOf(edit))
    this.owners = new Map(held.map((slot) => [slot, this.owners.get(slot) as number]))
  }

  /** Plans the seat's latest step, less the parts that would undo others' later work or break the 2x2 rule. */
  plan(seat: number, puzzle: Puzzle, way: UndoOrRedo): { edit: Edit; kept: number } {
    const { maze } = puzzle
    const step = this.stepsOf(seat)[way].at(-1) as UndoStep
    const isMine = (slot: number): boolean => {
      const owner = this.owners.get(slot) as number
      return owner % SEAT_IDS === seat && Math.floor(owner / SEAT_IDS) <= step.at
    }
    const isEnd = (cell: Position): boolean => puzzle.isExplorerAt(cell) || puzzle.isGoalAt(cell)
    const mayMove = (slot: number, end: Position | null | undefined): boolean =>
      end !== undefined && isMine(slot) && (end === null || puzzle.canEnter(end))

    const closed = step.edit.closed.filter((cell) => {
      const position = maze.positionOf(cell)
      return isMine(cell) && puzzle.canEnter(position) && !isEnd(position)
    })
    // Each cell is judged with the ones before it in place, and then the maze is put back.
    const putBack = reverseEdit(puzzle, { opened: [], closed })
    applyEdit(puzzle, { opened: [], closed })
    const opened = step.edit.opened.filter((cell) => {
      const opens =
        isMine(cell) &&
        !puzzle.canEnter(maze.positionOf(cell)) &&
        (maze.isOpenField || squaresAround(maze, cell).every((square) => step.squares.has(square)))
      if (opens) maze.setStateAt(cell, 'OPEN')
      return opens
    })
    const painted = step.edit.painted?.filter(([, cell]) => isMine(cell) && puzzle.canEnter(maze.positionOf(cell)))
    applyEdit(puzzle, { ...putBack, closed: opened })

    const edit = {
      opened,
      closed,
      ...painting(painted ?? []),
      ...(mayMove(START, step.edit.start) && { start: step.edit.start }),
      ...(mayMove(GOAL, step.edit.goal) && { goal: step.edit.goal }),
      ...(step.edit.open !== undefined && isMine(FIELD) && { open: step.edit.open }),
    }
    return { edit, kept: step.size - slotsOf(edit).length }
  }

  private claim(seat: number, slots: readonly number[]): void {
    this.edits++
    for (const slot of slots) {
      const owner = this.owners.get(slot)
      if (owner === undefined || owner % SEAT_IDS !== seat) this.owners.set(slot, this.edits * SEAT_IDS + seat)
    }
  }

  private hasWorkOf(seat: number): boolean {
    const { undo, trimmed } = this.stepsOf(seat)
    return trimmed || undo.length > 0
  }

  private stepsOf(seat: number): SeatStacks {
    const steps = this.steps.get(seat) ?? { undo: [], redo: [], cells: 0, trimmed: false }
    this.steps.set(seat, steps)
    return steps
  }
}
