import { extrasOf, floorMsOf } from '@mazemates/model/rounds/outcome'
import { animalOf } from '@mazemates/protocol/people/animals'
import { hasFinished, type Round, rulesOf } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import type { BoardExplorer, BoardInput, Scene } from '../../board/scene.ts'
import { seenGoal } from '../../room/use-room-board.ts'
import type { View } from './look.ts'
import { LOOKS } from './looks.ts'

/** Above this many racers, the names and tails of the others would bury the maze. */
const MOST_NAMED = 12
/** Swipes are heard on the whole page, and a stray pinch must not move the maze. */
const NO_INPUT: BoardInput = { mode: 'none' }

function explorersOf(room: Room, round: Round, view: View): BoardExplorer[] {
  const isCrowd = round.racers.length > MOST_NAMED
  return [...round.racers, ...extrasOf(round)].flatMap((id) => {
    const mine = id === view.runner
    const explorer = id === room.me.id ? room.explorer : room.explorers.get(id)
    const figure = LOOKS[round.kind].figure?.(view, id)
    if (!explorer || figure === null) return []
    const seat = findSeat(room.state, id)
    return {
      id,
      mine,
      position: explorer.position,
      heading: explorer.heading,
      color: view.colorOf(id),
      animal: seat && animalOf(seat),
      // A racer's maze is small, and they need no name but their own.
      name: view.runner === null && !isCrowd ? seat?.name : undefined,
      tail: mine || !isCrowd || !seat,
      // To a racer, a crowd of rivals is see-through, so that it hides neither them nor the way.
      faded: !mine && seat && (seat.presence !== 'here' || (isCrowd && view.runner !== null)),
      finished: hasFinished(round, id),
      floorMs: floorMsOf(rulesOf(round), id),
      ...figure,
    }
  })
}

/** All that the board shows of a live round at one moment. */
export function sceneOf(room: Room, round: Round, view: View): Partial<Scene> {
  const look = LOOKS[round.kind]
  const { puzzle } = view
  return {
    maze: puzzle.maze,
    world: look.world,
    goal: seenGoal(room, puzzle),
    explorers: explorersOf(room, round, view),
    minimap: false,
    // An arena fits on any screen. A Classic maze may not.
    follow: round.kind === 'classic' ? view.runner : null,
    input: NO_INPUT,
    ...look.scene?.(view),
  }
}
