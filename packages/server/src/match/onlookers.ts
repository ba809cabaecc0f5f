import type { RoomEvent } from '@mazemates/protocol/events'
import type { Context } from '../room/command.ts'

/** The events that have this seat dealt in from now on, or left out. There are none if that is so already. */
export function setPlaying({ state, seat }: Context, isPlaying: boolean): RoomEvent[] {
  const before = state.match.setup.onlookers
  if (before.includes(seat.id) !== isPlaying) return []
  const onlookers = isPlaying ? before.filter((id) => id !== seat.id) : [...before, seat.id]
  return [{ type: 'match-setup-changed', changes: { onlookers } }]
}
