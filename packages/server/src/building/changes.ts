import { type Edit, isEmptyEdit } from '@mazemates/protocol/building/edit'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type MazeOrigin, ORIGIN_VERBS } from '@mazemates/protocol/state'
import type { Change, Context } from '../room/command.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { History } from './history.ts'
import type { UndoHistory } from './undo-history.ts'
import type { UndoOrRedo } from './undo-stacks.ts'

export interface BuildContext extends Context {
  readonly history: History
  readonly undo: UndoHistory
}

type Accepted = Change & { ok: true }

/** The change that makes an edit, with its undo step. `way` says that the edit is itself an undo or a redo. */
export function editMaze({ state, seat, history, undo }: BuildContext, edit: Edit, way?: UndoOrRedo): Accepted {
  const { puzzle } = state.built
  const isEmpty = isEmptyEdit(edit)
  if (isEmpty && !way) return { ok: true }
  const keeping = isEmpty ? {} : history.beforeEdit(`Before ${seat.name} drew`)
  const undoStep = undo.stacks.undoStepFor(puzzle, edit)
  return {
    ok: true,
    events: isEmpty ? [] : [{ type: 'edited', by: seat.id, edit }],
    attachments: keeping.attachments,
    afterwards(): void {
      keeping.afterwards?.()
      undo.recordEdit(seat.id, puzzle.maze, undoStep, way)
    },
  }
}

/** The change that puts a whole new maze in place of the built one, which goes into the history. */
export function replaceMaze(context: BuildContext, origin: MazeOrigin, maze: PackedPuzzle): Accepted {
  const { state, seat, history, undo } = context
  const oldMaze = packedMaze(state.built)
  const keeping = history.beforeReplacement(`Before ${seat.name} ${ORIGIN_VERBS[origin]}`)
  return {
    ok: true,
    events: [{ type: 'maze-replaced', by: seat.id, id: state.built.id + 1, origin, maze }],
    attachments: keeping.attachments,
    afterwards(): void {
      keeping.afterwards?.()
      undo.recordReplacement(seat.id, oldMaze, origin === 'undo' || origin === 'redo' ? origin : undefined)
    },
  }
}
