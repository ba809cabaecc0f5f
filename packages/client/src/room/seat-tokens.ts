import type { RoomLink } from '@mazemates/protocol/links'
import { recall, remember } from '../ui/storage.ts'

/** A token belongs to a link, not to a room, so that the watch link in a second tab is a spectator of its own. */
export function tokenFor({ id, key }: Pick<RoomLink, 'id' | 'key'>): string | null {
  return recall<string | null>(`seat.${id}.${key}`, null)
}

/** Returns whether the browser did keep it. */
export function keepToken(link: RoomLink, token: string): boolean {
  remember(`seat.${link.id}.${link.key}`, token)
  return tokenFor(link) === token
}
