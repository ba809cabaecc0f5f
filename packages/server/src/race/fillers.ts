import type { Refusal } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Seat } from '@mazemates/protocol/people/seat'
import { newSeat, type SeatingFacts } from '../people/new-seat.ts'

/** This many bots to fill empty corners, and the events that seat the new ones and send away those left over. */
export function fillersFor(
  room: SeatingFacts,
  count: number,
): { ok: true; fillers: Seat[]; events: RoomEvent[] } | Refusal {
  const seated = room.state.seats.filter(({ isFiller }) => isFiller)
  const fillers = seated.slice(0, count)
  const events = seated.slice(count).map(({ id }): RoomEvent => ({ type: 'seat-removed', seat: id }))
  let { seats } = room.state
  while (fillers.length < count) {
    // Each is seated beside those before it, so that it gets a name and an id of its own.
    const added = newSeat({ ...room, state: { ...room.state, seats } }, { role: 'player', bot: 'medium' })
    if (!added.ok) return added
    for (const event of added.events ?? []) {
      if (event.type === 'seat-removed') seats = seats.filter(({ id }) => id !== event.seat)
      if (event.type !== 'seat-added') {
        events.push(event)
        continue
      }
      const seat = { ...event.seat, isFiller: true }
      events.push({ ...event, seat })
      fillers.push(seat)
      seats = [...seats, seat]
    }
  }
  return { ok: true, fillers, events }
}
