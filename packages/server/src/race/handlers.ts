import { refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import type { raceCommands } from '@mazemates/protocol/race/commands'
import { entrants, isReady } from '@mazemates/protocol/race/lobby'
import { liveRound } from '@mazemates/protocol/race/state'
import { newSeat } from '../people/new-seat.ts'
import type { Handlers } from '../room/handler.ts'
import { resultsCsv } from './results.ts'
import { startRound } from './start.ts'

export const raceHandlers: Handlers<keyof typeof raceCommands> = {
  'set-race': (_, changes) => ({ ok: true, events: [{ type: 'race-setup-changed', changes }] }),

  'set-ready': ({ seat }, { ready }) => ({ ok: true, events: [{ type: 'ready-changed', seat: seat.id, ready }] }),

  async 'start-race'({ room, seat }, { onlyReady, ...changes }) {
    const { state } = room
    const everyone = entrants(state)
    const slow = everyone.filter((other) => other.id !== seat.id && !isReady(state, other))
    if (seat.role !== 'host' && slow.length > 0) {
      return refuse('not-ready', 'Not everyone is ready. Only the host can start without them.')
    }
    const racers = onlyReady ? everyone.filter((other) => isReady(state, other)) : everyone
    const started = await startRound(room, { ...state.race.setup, ...changes }, racers)
    if (!started.ok || Object.keys(changes).length === 0) return started
    const setupChanged: RoomEvent = { type: 'race-setup-changed', changes }
    return { ok: true, events: [setupChanged, ...started.events] }
  },

  'call-off-race': ({ room, seat }) =>
    liveRound(room.state)
      ? { ok: true, events: [{ type: 'race-called-off', message: `${seat.name} called the race off.` }] }
      : refuse('not-now', 'No race is on.'),

  'add-bot': ({ room }, { level }) =>
    room.state.seats.filter(({ bot }) => bot).length >= LIMITS.bots
      ? refuse('too-many', `A room takes ${LIMITS.bots} bots.`)
      : newSeat(room, { role: 'player', bot: level }),

  'clear-points': ({ seat }) => ({ ok: true, events: [{ type: 'points-cleared', by: seat.id }] }),

  'get-runs'({ room: { referee } }) {
    if (!referee.finished || !referee.lastRound) return refuse('not-now', 'There is no finished race to replay.')
    return { ok: true, result: { mazeId: referee.lastRound.maze.id, runs: [...referee.finished.runs.values()] } }
  },

  'get-results-csv': ({ room }) => ({ ok: true, result: { csv: resultsCsv(room.ledger.rounds) } }),
}
