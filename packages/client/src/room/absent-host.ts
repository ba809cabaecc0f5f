import { isOwner } from '@mazemates/protocol/people/seat'
import type { RoomState } from '@mazemates/protocol/state'

export const STANDING_IN = 'You are standing in for the host, only to run races, bots and playbacks.'
export const HOST_IS_AWAY = 'The host is away, and only they can lead. Wait, or choose Make a copy in the room menu.'

/** Under "Only I lead" nobody stands in, so nothing new can start until an owner is back. */
export function waitsForHost({ settings, seats }: RoomState): boolean {
  return settings.onlyHostLeads && !seats.some((seat) => isOwner(seat) && seat.presence === 'here')
}
