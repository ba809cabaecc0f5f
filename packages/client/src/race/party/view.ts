import { isExtra } from '@mazemates/model/rounds/outcome'
import { seenAt } from '@mazemates/protocol/explorers'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { hasFinished, type Round } from '@mazemates/protocol/race/state'
import { findSeat, nameOf } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { isolate } from '../../ui/words.ts'
import type { View } from './look.ts'
import { isTv } from './tv-mode.ts'

/** Whether this page steers a racer. The big screen never does. */
export function isRunning({ me }: Room, round: Round): boolean {
  return !isTv.value && !round.results && round.racers.includes(me.id) && !hasFinished(round, me.id)
}

export function viewOf(room: Room, round: Round, stoodAt: View['stoodAt'] = new Map()): View {
  const { state, me, explorer } = room
  const seen = seenAt(state, round, room.now())
  return {
    ...seen,
    positions: explorer ? new Map(seen.positions).set(me.id, explorer.position) : seen.positions,
    runner: isRunning(room, round) ? me.id : null,
    stoodAt,
    colorOf: (seat) => SEAT_COLORS[findSeat(state, seat)?.color ?? 0],
    nameOf: (seat) => (isExtra(seat) ? 'The minotaur' : isolate(nameOf(state, seat))),
  }
}
