import { type Edit, isEmptyEdit } from '@mazemates/protocol/building/edit'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type MazeOrigin, ORIGIN_VERBS } from '@mazemates/protocol/state'
import type { Asker, Change } from '../room/handler.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { Way } from './sheet.ts'

type Accepted = Change & { ok: true }

/** An edit, with its undo step. */
export async function editMaze({ room, seat }: Asker, edit: Edit, way?: Way): Promise<Accepted> {
  const { puzzle } = room.state.built
  const { undoBook } = room
  const changes = !isEmptyEdit(edit)
  if (!changes && !way) return { ok: true }
  if (changes) await room.history.keepIfDue(`Before ${seat.name} drew`)
  const back = undoBook.sheet.stepBack(puzzle, edit)
  return {
    ok: true,
    events: changes ? [{ type: 'edited', by: seat.id, edit }] : [],
    afterwards: (): void => undoBook.recordEdit(seat.id, puzzle.maze, back, way),
  }
}

/** A whole new maze. The old one goes into the history first. */
export async function replaceMaze({ room, seat }: Asker, origin: MazeOrigin, maze: PackedPuzzle): Promise<Accepted> {
  const { built } = room.state
  const oldMaze = packedMaze(built)
  await room.history.keepAutomatic(`Before ${seat.name} ${ORIGIN_VERBS[origin]}`)
  const way = origin === 'undo' || origin === 'redo' ? origin : undefined
  return {
    ok: true,
    events: [{ type: 'maze-replaced', by: seat.id, id: built.id + 1, origin, maze }],
    afterwards: (): void => room.undoBook.recordReplacement(seat.id, oldMaze, way),
  }
}
