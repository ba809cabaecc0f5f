import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { watchCommands } from '@mazemates/protocol/watch/commands'
import { whyNotControl, whyNotMove, whyNotRedraw, whyNotTakeOver } from '@mazemates/protocol/watch/leading'
import { changePlayhead } from '@mazemates/protocol/watch/playhead'
import { openQuestion, type SharedPlayback } from '@mazemates/protocol/watch/state'
import type { BuildContext } from '../building/changes.ts'
import { accept, type Context, type Handlers } from '../room/command.ts'
import type { WatchContext } from './polls.ts'
import { askRoom, guess, guessesCsv, reveal } from './question.ts'
import { redraw, startCarving, startSolve } from './start.ts'
import { getSubmission, showSubmissions } from './submissions.ts'

/** A leader's change counts from when they made it, up to this long ago, so that lag does not make their screen jump. */
const MOST_DELAY_MS = 1000

function whyStale({ state }: Context, playback: number): Refusal | null {
  return state.watch.playback?.id === playback ? null : refuse('stale', 'That playback has ended.')
}

function whyClosed({ state }: Context, question: number): Refusal | null {
  return openQuestion(state.watch)?.id === question ? null : refuse('stale', 'That question is over.')
}

function whyNotLeader({ state, seat }: Context): Refusal | null {
  return whyNotControl(state, seat)
}

function whyNotSteer(context: Context, playback: number): Refusal | null {
  return whyStale(context, playback) ?? whyNotMove(context.state, context.seat)
}

/** Call it only once `whyStale` or `whyClosed` has passed. */
function playbackOf({ state }: Context): SharedPlayback {
  return state.watch.playback as SharedPlayback
}

export const watchHandlers: Handlers<keyof typeof watchCommands, WatchContext & BuildContext> = {
  async solve(context, { search, ...options }) {
    const decision = await startSolve(context, { ...options, searches: [search] })
    return decision.ok ? { ...decision, result: decision.result.results[0] } : decision
  },

  compare: startSolve,

  carve: startCarving,

  redraw: (context, { playback, ...stroke }) =>
    whyStale(context, playback) ??
    whyNotRedraw(context.state, context.seat) ??
    redraw(context, playbackOf(context), stroke),

  'set-playhead'(context, { playback, at, ...change }) {
    const refusal = whyNotSteer(context, playback)
    if (refusal) return refusal
    const { playhead, recipe } = playbackOf(context)
    const now = context.clock.now()
    const moment = Math.max(now - MOST_DELAY_MS, Math.min(at, now))
    const moved = changePlayhead(playhead, change, recipe.length, moment)
    return accept({ type: 'playhead-moved', playhead: moved })
  },

  'take-controls': (context, { playback }) =>
    whyStale(context, playback) ??
    whyNotTakeOver(context.state, context.seat) ??
    accept({ type: 'controls-taken', by: context.seat.id }),

  'stop-playback': (context, { playback }) =>
    whyStale(context, playback) ??
    whyNotTakeOver(context.state, context.seat) ??
    accept({ type: 'playback-stopped', by: context.seat.id }),

  'ask-room': (context, { playback, step }) =>
    whyNotSteer(context, playback) ?? askRoom(context, playbackOf(context), step),

  guess: (context, { question, cell }) => whyClosed(context, question) ?? guess(context, cell),

  'get-guess'({ polls, seat }, { question }) {
    const guesses = polls.latest?.id === question ? polls.latest.guesses : null
    return { ok: true, result: { cell: guesses?.get(seat.id) ?? null } }
  },

  reveal: (context, { question }) =>
    whyClosed(context, question) ?? whyNotLeader(context) ?? reveal(context, playbackOf(context)),

  'cancel-question': (context, { question }) =>
    whyClosed(context, question) ?? whyNotLeader(context) ?? accept({ type: 'question-changed', question: null }),

  'get-guesses-csv': ({ records }) => ({ ok: true, result: { csv: guessesCsv(records.questions) } }),

  'show-submissions': showSubmissions,

  'get-submission': (context, { submission }) => getSubmission(context, submission),

  'remove-submissions': (_context, { submissions }) => accept({ type: 'submissions-removed', submissions }),
}
