import { refuse } from '@mazemates/protocol/answer'
import { sitsOut } from '@mazemates/protocol/features'
import { LIMITS } from '@mazemates/protocol/limits'
import { liveMatch } from '@mazemates/protocol/match/state'
import { MATCH_IS_ON } from '@mazemates/protocol/powers'
import type { raceCommands } from '@mazemates/protocol/race/commands'
import { entrants, isReady } from '@mazemates/protocol/race/lobby'
import { liveRound, rulesOf } from '@mazemates/protocol/race/state'
import { setPlaying } from '../match/onlookers.ts'
import { newSeat } from '../people/new-seat.ts'
import { accept, type Context, type Handlers } from '../room/command.ts'
import { whyUnseen } from '../room/unseen.ts'
import { resultsCsv } from './results-csv.ts'
import { type RaceFacts, startRound } from './start.ts'
import { decideTrapMove } from './traps.ts'

export type RaceContext = Context & RaceFacts

export const raceHandlers: Handlers<keyof typeof raceCommands, RaceContext> = {
  'set-race': (_, changes) => accept({ type: 'race-setup-changed', changes }),

  // Asking to play ends looking on, or someone who closed the TV view without leaving it would never be dealt in again.
  'set-ready': (context, { ready }) =>
    accept(...(ready ? setPlaying(context, true) : []), { type: 'ready-changed', seat: context.seat.id, ready }),

  // A program that names no kind may know no other, so it gets Classic whatever the room's set-up says.
  async 'start-race'(context, { onlyReady, kind = 'classic', limitSeconds, ...options }) {
    const { state, seat } = context
    if (liveMatch(state)) return MATCH_IS_ON
    const everyone = entrants(state, kind)
    const slow = everyone.filter((other) => other.id !== seat.id && !isReady(state, other))
    if (seat.role !== 'host' && (slow.length > 0 || context.presence.reloadWaitMs() > 0)) {
      return refuse('not-ready', 'Not everyone is ready. Only the host can start without them.')
    }
    const racers = onlyReady ? everyone.filter((other) => isReady(state, other)) : everyone
    // The set-up's limit is not for a kind that has its own, so a limit that is given for one lasts only this round.
    const keepsLimit = limitSeconds !== undefined && rulesOf({ kind }).limitMs === undefined
    const changes = { ...options, ...(keepsLimit && { limitSeconds }), ...(kind !== state.race.setup.kind && { kind }) }
    const setup = { ...state.race.setup, ...changes }
    const unseen = setup.maze === 'built' && whyUnseen(context, 'maze')
    const started = unseen || (await startRound(context, setup, racers, { limitSeconds }))
    if (!started.ok || Object.keys(changes).length === 0) return started
    return accept({ type: 'race-setup-changed', changes }, ...started.events)
  },

  'call-off-race': ({ state, seat }) =>
    liveRound(state)
      ? accept({ type: 'race-called-off', message: `${seat.name} called the race off.` })
      : refuse('not-now', 'No race is on.'),

  'place-piece': decideTrapMove,

  'take-back-piece': (context, { cell }) => decideTrapMove(context, { piece: null, cell }),

  'add-bot': (context, { level }) =>
    context.state.seats.filter(({ bot, isFiller }) => bot && !isFiller).length >= LIMITS.bots
      ? refuse('too-many', `A room takes ${LIMITS.bots} bots.`)
      : newSeat(context, { role: 'player', bot: level }),

  'clear-points': ({ seat }) => accept({ type: 'points-cleared', by: seat.id }),

  'get-runs'({ state, runs, missing }) {
    const { round } = state.race
    // A client that sat the round out was never sent its maze, and would take its extras for seats.
    if (!round?.results || sitsOut(missing, round)) return refuse('not-now', 'There is no finished race to replay.')
    return { ok: true, result: { mazeId: round.maze.id, runs: [...runs.bySeat.values()] } }
  },

  'get-results-csv': ({ records }) => ({ ok: true, result: { csv: resultsCsv(records.rounds) } }),
}
