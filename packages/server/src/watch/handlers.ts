import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { watchCommands } from '@mazemates/protocol/watch/commands'
import { whyNotControl, whyNotTakeOver } from '@mazemates/protocol/watch/leading'
import { changePlayhead } from '@mazemates/protocol/watch/playhead'
import { openQuestion, type SharedPlayback } from '@mazemates/protocol/watch/state'
import type { Asker, Handlers } from '../room/handler.ts'
import { guessesCsv } from './guesses-csv.ts'
import { askRoom, guess, reveal } from './question.ts'
import { startCarving, startSolve } from './start.ts'

/** How far back a leader may date a change, so that the time it spent on its way does not jolt their own screen. */
const MOST_DELAY_MS = 1000

function whyStale({ room }: Asker, playback: number): Refusal | null {
  return room.state.watch.playback?.id === playback ? null : refuse('stale', 'That playback has ended.')
}

function whyClosed({ room }: Asker, question: number): Refusal | null {
  return openQuestion(room.state.watch)?.id === question ? null : refuse('stale', 'That question is over.')
}

function whyNotLeader({ room, seat }: Asker): Refusal | null {
  return whyNotControl(room.state, seat)
}

function whyNotMove(asker: Asker, playback: number): Refusal | null {
  const asking = openQuestion(asker.room.state.watch) && refuse('not-now', 'Reveal or cancel the question first.')
  return whyStale(asker, playback) ?? whyNotLeader(asker) ?? asking
}

/** Only once `whyStale` or `whyClosed` has passed. */
function playbackOf({ room }: Asker): SharedPlayback {
  return room.state.watch.playback as SharedPlayback
}

export const watchHandlers: Handlers<keyof typeof watchCommands> = {
  async solve(asker, { search, ...options }) {
    const decision = await startSolve(asker, { ...options, searches: [search] })
    return decision.ok ? { ...decision, result: decision.result.results[0] } : decision
  },

  compare: startSolve,

  carve: startCarving,

  'set-playhead'(asker, { playback, at, ...change }) {
    const refusal = whyNotMove(asker, playback)
    if (refusal) return refusal
    const { playhead, recipe } = playbackOf(asker)
    const now = asker.room.services.clock.now()
    const moment = Math.max(now - MOST_DELAY_MS, Math.min(at, now))
    const moved = changePlayhead(playhead, change, recipe.length, moment)
    return { ok: true, events: [{ type: 'playhead-moved', playhead: moved }] }
  },

  'take-controls': (asker, { playback }) =>
    whyStale(asker, playback) ??
    whyNotTakeOver(asker.room.state, asker.seat) ?? {
      ok: true,
      events: [{ type: 'controls-taken', by: asker.seat.id }],
    },

  'stop-playback': (asker, { playback }) =>
    whyStale(asker, playback) ??
    whyNotTakeOver(asker.room.state, asker.seat) ?? {
      ok: true,
      events: [{ type: 'playback-stopped', by: asker.seat.id }],
    },

  'ask-room': (asker, { playback, step }) => whyNotMove(asker, playback) ?? askRoom(asker, playbackOf(asker), step),

  guess: (asker, { question, cell }) => whyClosed(asker, question) ?? guess(asker, cell),

  'get-guess'({ room: { watchDesk }, seat }, { question }) {
    const guesses = watchDesk.poll?.id === question ? watchDesk.poll.guesses : null
    return { ok: true, result: { cell: guesses?.get(seat.id) ?? null } }
  },

  reveal: (asker, { question }) =>
    whyClosed(asker, question) ?? whyNotLeader(asker) ?? reveal(asker, playbackOf(asker)),

  'cancel-question': (asker, { question }) =>
    whyClosed(asker, question) ??
    whyNotLeader(asker) ?? { ok: true, events: [{ type: 'question-changed', question: null }] },

  'get-guesses-csv': ({ room }) => ({ ok: true, result: { csv: guessesCsv(room.ledger.questions) } }),
}
