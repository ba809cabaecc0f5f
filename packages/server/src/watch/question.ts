import { Position } from '@mazemates/model/position'
import { refuse } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { RoomEvent } from '@mazemates/protocol/events'
import { type Reveal, type SharedPlayback, whyNotGuess } from '@mazemates/protocol/watch/state'
import { toCsv } from '../csv.ts'
import type { Decision } from '../room/command.ts'
import { packAhead } from '../room/packed-maze.ts'
import type { StoredQuestion } from '../store/stored-types.ts'
import type { Poll, WatchContext } from './polls.ts'

function pausedAt(clock: Clock, { playhead }: SharedPlayback, step: number): RoomEvent {
  const at = Math.floor(clock.now())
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

export async function askRoom(
  { state, clock, jobs, polls }: WatchContext,
  playback: SharedPlayback,
  step: number,
): Promise<Decision> {
  const { recipe } = playback
  if (recipe.kind !== 'solve' || recipe.results.length > 1) {
    return refuse('not-now', 'A question needs a single search. Press Solve first.')
  }
  const [[search]] = recipe.results
  const maze = await packAhead(state.built, jobs)
  const visit = await jobs.run('nextVisit', { maze, recipe, step }, maze)
  if (!visit) return refuse('nothing-to-do', 'No cell is visited after this step. Go back a little and ask again.')

  const id = polls.freeId
  // Stop two steps before the visit: one step before, the search has already taken the cell from its frontier.
  const shown = Math.max(0, Math.min(step, visit.step - 2))
  return {
    ok: true,
    events: [
      pausedAt(clock, playback, shown),
      { type: 'question-changed', question: { id, answered: 0, reveal: null } },
    ],
    afterwards(): void {
      polls.latest = { id, search, visit, guesses: new Map() }
    },
  }
}

/** A later guess replaces an earlier one. The room hears only how many have answered. */
export function guess({ state, seat, polls }: WatchContext, cell: Position): Decision {
  const refusal = whyNotGuess(state.built.puzzle, cell)
  if (refusal) return refusal
  const { id, guesses } = polls.latest as Poll
  const question = { id, answered: guesses.size + 1, reveal: null }
  return {
    ok: true,
    events: guesses.has(seat.id) ? [] : [{ type: 'question-changed', question }],
    afterwards: (): void => void guesses.set(seat.id, cell),
  }
}

/** Moves on to the step that visits the cell. People who were removed meanwhile are left out. */
export function reveal({ state, records, clock, polls }: WatchContext, playback: SharedPlayback): Decision {
  const { id, search, visit, guesses: bySeat } = polls.latest as Poll
  const guesses = state.seats.flatMap((seat) => {
    const cell = bySeat.get(seat.id)
    return cell ? [{ seat: seat.id, name: seat.name, cell }] : []
  })
  const heat = heatOf(guesses.map(({ cell }) => cell))
  const question = { id, answered: guesses.length, reveal: { cell: visit.cell, heat } }
  const number = (records.questions.at(-1)?.number ?? 0) + 1
  const revealed = { number, search, step: playback.playhead.step, cell: visit.cell, guesses }
  return {
    ok: true,
    events: [pausedAt(clock, playback, visit.step), { type: 'question-changed', question }],
    entries: [{ type: 'question-revealed', question: revealed }],
  }
}

export function guessesCsv(questions: readonly StoredQuestion[]): string {
  const header = ['question', 'search', 'step', 'name', 'guess_x', 'guess_y', 'right_x', 'right_y', 'correct', 'seat']
  const rows = questions.flatMap(({ number, search, step, cell: right, guesses }) =>
    guesses.map(({ seat, name, cell }) => {
      return [number, search, step, name, cell.x, cell.y, right.x, right.y, Number(Position.equals(cell, right)), seat]
    }),
  )
  return toCsv(header, rows)
}
