import { type Edit, isEmptyEdit } from '@mazemates/protocol/building/edit'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type MazeOrigin, ORIGIN_VERBS } from '@mazemates/protocol/state'
import type { Change, Context } from '../room/command.ts'
import { packAhead } from '../room/packed-maze.ts'
import { type History, type MazeToKeep, SOMEONE } from './history.ts'
import type { UndoHistory } from './undo-history.ts'
import type { UndoOrRedo } from './undo-stacks.ts'

export interface BuildContext extends Context {
  readonly history: History
  readonly undo: UndoHistory
}

type Accepted = Change & { ok: true }

interface EditOptions {
  /** Set if the edit is itself an undo or a redo. */
  readonly way?: UndoOrRedo
  /** Cells that the seat drew over without changing them. Someone else's undo leaves these alone too. */
  readonly drawnOver?: readonly number[]
}

/** The change that makes an edit, with its undo step. */
export async function editMaze(
  context: BuildContext,
  edit: Edit,
  { way, drawnOver = [] }: EditOptions,
): Promise<Accepted> {
  const { state, seat, history, undo } = context
  const { puzzle } = state.built
  const isEmpty = isEmptyEdit(edit)
  const claim = (): void => undo.stacks.noteDrawnOver(seat.id, drawnOver)
  if (isEmpty && !way) return { ok: true, afterwards: claim }
  const keeping =
    !isEmpty && history.isDue ? await history.keep(await history.built(`Before ${SOMEONE} drew`, seat.id)) : {}
  const undoStep = undo.stacks.undoStepFor(puzzle, edit)
  return {
    ok: true,
    events: isEmpty ? [] : [{ type: 'edited', by: seat.id, edit }],
    attachments: keeping.attachments,
    afterwards(): void {
      keeping.afterwards?.()
      undo.recordEdit(seat.id, undoStep, way)
      claim()
    },
  }
}

interface Replacement {
  readonly maze: PackedPuzzle
  /** Of the file that the maze came from. The room shows it unless someone has typed a title. */
  readonly title?: string
  /** What History says that the sender did, where the origin would not say it. */
  readonly deed?: string
}

/** The change that puts a whole new maze in place of the built one, which goes into the history. */
export async function replaceMaze(
  { state, seat, history, undo, jobs }: BuildContext,
  origin: MazeOrigin,
  { maze, title = '', deed = ORIGIN_VERBS[origin] }: Replacement,
  ...alsoKept: readonly MazeToKeep[]
): Promise<Accepted> {
  const old = { maze: await packAhead(state.built, jobs), title: history.fileTitle }
  const keeping = await history.keep(await history.built(`Before ${SOMEONE} ${deed}`, seat.id), ...alsoKept)
  const events: RoomEvent[] = [{ type: 'maze-replaced', by: seat.id, id: state.built.id + 1, origin, maze }]
  const hasTypedTitle = state.title !== old.title
  if (!hasTypedTitle && title !== state.title)
    events.push({ type: 'title-changed', by: seat.id, title, fromFile: true })
  return {
    ok: true,
    events,
    attachments: keeping.attachments,
    afterwards(): void {
      keeping.afterwards?.()
      undo.recordReplacement(seat.id, old, origin === 'undo' || origin === 'redo' ? origin : undefined)
    },
  }
}
