import { isTurn } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { animalOf } from '@mazemates/protocol/people/animals'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { hasFinished, liveRound } from '@mazemates/protocol/race/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Board } from '../board/board.ts'
import type { BoardExplorer, Scene } from '../board/scene.ts'
import { stopAll } from '../ui/listen.ts'
import { useSession } from './session.ts'

/** True once a maze is on screen. Preloading the rest of the page waits for this. */
export const mazeIsShown = signal(false)

interface RoomBoardOptions {
  /** A maze to show instead of the one in play, such as the built one during a race. It gets no explorers. */
  puzzle?: Puzzle
  /** False leaves the board's explorers to the caller. */
  explorers?: boolean
}

/**
 * Keeps a board's maze, ends and explorers in step with the room, without rendering any component.
 * Pass `onBoard` to a `BoardView`, and leave those props out.
 */
export function useRoomBoard({ puzzle, explorers = true }: RoomBoardOptions = {}): {
  board: Board | null
  onBoard(board: Board | null): void
} {
  const { room } = useSession()
  const [board, onBoard] = useState<Board | null>(null)
  useLayoutEffect(() => (board ? bind(board, room, puzzle, explorers) : undefined), [board, room, puzzle, explorers])
  return { board, onBoard }
}

function bind(board: Board, room: Room, pinned: Puzzle | undefined, withExplorers: boolean): () => void {
  let shown: Puzzle | null = null
  let waiting = false
  function show(): void {
    const puzzle = pinned ?? room.puzzle
    const scene: Partial<Scene> = {
      ...(puzzle !== shown && { maze: puzzle.maze }),
      ...(withExplorers && { explorers: puzzle === room.puzzle ? explorersOf(room) : [] }),
      start: puzzle.getExplorerPosition(),
      goal: seenGoal(room, puzzle),
    }
    shown = puzzle
    waiting = false
    board.update(scene)
  }
  // This uses a microtask. The board draws on the next animation frame, so waiting for that would cost a frame.
  function showSoon(): void {
    if (!waiting) queueMicrotask(() => waiting && show())
    waiting = true
  }
  show()
  mazeIsShown.value = true
  return stopAll(
    room.on('explorers', showSoon),
    // A predicted stroke is undone and reapplied as it grows. Repainting after both skips the unchanged cells.
    room.on('cells', (cells) => queueMicrotask(() => shown === room.puzzle && board.repaint(cells))),
    room.on('move', (seat, move, stepped) => {
      if (!withExplorers || isTurn(move)) return
      if (!stepped) board.bump(seat, move === 'FORWARD' ? undefined : move)
      else if (shown === room.puzzle) celebrate(board, room, seat)
    }),
    () => {
      waiting = false
    },
  )
}

/** Throws confetti when you reach the goal, or the winner does. A whole class's would hide the last turns. */
function celebrate(board: Board, room: Room, seat: number): void {
  const mine = seat === room.me.id
  const explorer = mine ? room.explorer : room.state.explorers.get(seat)
  if (!explorer || !room.puzzle.isGoalAt(explorer.position) || !seenGoal(room, room.puzzle)) return
  if (mine || liveRound(room.state)?.finishes.every((finish) => finish.seat === seat)) {
    board.burst(explorer.position, 'finish')
  }
}

/** In fog the server sends the goal a few cells early, so it stays hidden until the player has seen it. */
export function seenGoal(room: Room, puzzle: Puzzle): Position | null {
  const goal = puzzle.getGoal()
  const fog = puzzle === room.puzzle ? room.race.fog : null
  return goal && fog && !fog.seen.has(puzzle.maze.indexOf(goal)) ? null : goal
}

function explorersOf({ state, me, explorer: myExplorer }: Room): BoardExplorer[] {
  const round = liveRound(state)
  return state.seats.flatMap((seat) => {
    const { id, name, color, presence } = seat
    const mine = id === me.id
    const explorer = mine ? myExplorer : state.explorers.get(id)
    if (!explorer) return []
    return {
      id,
      mine,
      position: explorer.position,
      heading: explorer.heading,
      color: SEAT_COLORS[color],
      animal: animalOf(seat),
      name: mine ? 'You' : name,
      faded: !mine && presence !== 'here',
      finished: !mine && round !== null && hasFinished(round, id),
    }
  })
}
