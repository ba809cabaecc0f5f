import { restartExplorers, settleExplorers } from '../explorers.ts'
import type { PackedPuzzle } from '../packed-puzzle.ts'
import type { EventRules, MazeOrigin } from '../state.ts'
import { applyEdit, type Edit } from './edit.ts'

export type BuildEvent =
  | { type: 'edited'; by: number; edit: Edit }
  | { type: 'maze-replaced'; by: number; id: number; origin: MazeOrigin; maze: PackedPuzzle }

export const buildEvents: EventRules<BuildEvent> = {
  edited(state, { by, edit }): void {
    applyEdit(state.built.puzzle, edit)
    state.built = { ...state.built, version: state.built.version + 1 }
    // Whoever places the start goes there.
    if (edit.start) state.explorers.delete(by)
    settleExplorers(state)
  },
  'maze-replaced'(state, { id, origin, maze }, unpack): void {
    state.built = { id, origin, version: 0, puzzle: unpack(maze) }
    restartExplorers(state)
  },
}
