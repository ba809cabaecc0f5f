import type { Position } from '@mazemates/model/position'
import { refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Reveal, SharedPlayback } from '@mazemates/protocol/watch/state'
import type { Asker, Decision } from '../room/handler.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { Room } from '../room/room.ts'
import type { Poll } from './watch-desk.ts'

function pausedAt(room: Room, { playhead }: SharedPlayback, step: number): RoomEvent {
  const at = Math.floor(room.services.clock.now())
  return { type: 'playhead-moved', playhead: { step, speed: playhead.speed, playing: false, at } }
}

function heatOf(cells: readonly Position[]): Reveal['heat'] {
  const heat = new Map<string, Reveal['heat'][number]>()
  for (const { x, y } of cells) {
    const key = `${x},${y}`
    heat.set(key, { x, y, guesses: (heat.get(key)?.guesses ?? 0) + 1 })
  }
  return [...heat.values()].sort((a, b) => b.guesses - a.guesses || a.y - b.y || a.x - b.x)
}

export async function askRoom({ room }: Asker, playback: SharedPlayback, step: number): Promise<Decision> {
  const { recipe } = playback
  if (recipe.kind !== 'solve' || recipe.results.length > 1) {
    return refuse('not-now', 'A question needs a single search. Press Solve first.')
  }
  const { start, goal, results } = recipe
  const [[search]] = results
  const maze = packedMaze(room.state.built)
  const visit = await room.services.jobs.run('nextVisit', { maze, start, goal, search, step }, maze)
  if (!visit) return refuse('nothing-to-do', 'No cell is visited after this step. Go back a little and ask again.')

  const id = room.watchDesk.nextId()
  // The step before a visit already has the cell in hand, which would give the answer away.
  const shown = Math.max(0, Math.min(step, visit.step - 2))
  return {
    ok: true,
    events: [
      pausedAt(room, playback, shown),
      { type: 'question-changed', question: { id, answered: 0, reveal: null } },
    ],
    afterwards(): void {
      room.watchDesk.poll = { id, search, visit, guesses: new Map() }
    },
  }
}

/** A later guess replaces an earlier one. The room hears only how many have answered. */
export function guess({ room, seat }: Asker, cell: Position): Decision {
  const { puzzle } = room.state.built
  if (!puzzle.maze.inMaze(cell)) return refuse('outside', 'That cell is outside the maze.')
  if (!puzzle.canEnter(cell)) return refuse('wall', 'A search never visits a wall. Pick an open cell.')
  const { id, guesses } = room.watchDesk.poll as Poll
  const question = { id, answered: guesses.size + 1, reveal: null }
  return {
    ok: true,
    events: guesses.has(seat.id) ? [] : [{ type: 'question-changed', question }],
    afterwards: (): void => void guesses.set(seat.id, cell),
  }
}

/** Moves on to the step that visits the cell. Those who were removed meanwhile are left out. */
export function reveal({ room }: Asker, playback: SharedPlayback): Decision {
  const { id, search, visit, guesses: bySeat } = room.watchDesk.poll as Poll
  const guesses = room.state.seats.flatMap((seat) => {
    const cell = bySeat.get(seat.id)
    return cell ? [{ name: seat.name, cell }] : []
  })
  const heat = heatOf(guesses.map(({ cell }) => cell))
  const question = { id, answered: guesses.length, reveal: { cell: visit.cell, heat } }
  const number = (room.ledger.questions.at(-1)?.number ?? 0) + 1
  const revealed = { number, search, step: playback.playhead.step, cell: visit.cell, guesses }
  return {
    ok: true,
    events: [pausedAt(room, playback, visit.step), { type: 'question-changed', question }],
    entries: [{ type: 'question-revealed', question: revealed }],
  }
}
