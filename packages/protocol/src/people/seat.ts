import type { BotLevel } from '@mazemates/model/race/bots'
import type { Feature } from '../features.ts'
import type { Animal } from './animals.ts'

export const ROLES = ['host', 'player', 'spectator'] as const
export type Role = (typeof ROLES)[number]

/** `away` has lost the connection and is expected back. `gone` has left, and keeps only a name and points. */
export type Presence = 'here' | 'away' | 'gone'

export const TABS = ['build', 'race', 'watch'] as const
export type Tab = (typeof TABS)[number]

/** Seat ids stay below this, so that a seat and a move fit two characters. */
export const SEAT_IDS = 1000

/** White text on each meets WCAG AA. The first are the furthest apart for colour-blind players. */
export const SEAT_COLORS = [
  '#0072b2',
  '#c24f00',
  '#a0457f',
  '#007a5a',
  '#6b4fc8',
  '#8a6500',
  '#c2255c',
  '#00798a',
  '#55661a',
  '#3f51b5',
  '#8d4b32',
  '#556270',
] as const

export interface Seat {
  readonly id: number
  readonly name: string
  /** A place in `SEAT_COLORS`. */
  readonly color: number
  /** The seat's face. A seat that release 1.0.0 made has none until it chooses one. */
  readonly animal?: Animal
  readonly role: Role
  readonly presence: Presence
  readonly points: number
  /** A stand-in is host only until the room's own host is back. */
  readonly standIn: boolean
  readonly bot: BotLevel | null
  /** A bot that nobody added. It fills an empty corner, and leaves when a round starts that does not need it. */
  readonly isFiller?: boolean
  /** The host chose this name, so only the host may change it. */
  readonly namedByHost?: boolean
  /** For a host, the tab that they last opened. */
  readonly tab?: Tab
  /** @internal The server's features that none of this seat's connections understands, if there are any. */
  readonly missing?: readonly Feature[]
}

/** Which names people may choose: any, any but rude ones, or none, so that everyone is an animal. */
export const NAME_RULES = ['any', 'filtered', 'animals'] as const
export type NameRule = (typeof NAME_RULES)[number]

/** What past results call someone whom the host removed. */
export const REMOVED_NAME = '(removed)'

/** An owner has the host link, or was handed the room by an owner. A stand-in is not one. */
export function isOwner({ role, standIn }: Seat): boolean {
  return role === 'host' && !standIn
}

export function mayChooseName(seat: Seat, rule: NameRule): boolean {
  return isOwner(seat) || (!seat.namedByHost && rule !== 'animals')
}

/** Characters that show nothing on their own. Some of them join emoji or Persian letters, so they may stay in a name. */
export const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\u{1d159}]/gu

/**
 * A name or title on one line, without the marks that would reorder the text around it.
 * Text that would show nothing becomes empty.
 */
export function cleanText(text: string): string {
  const line = text
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
  return /[^\p{M} ]/u.test(line.replace(INVISIBLE, '')) ? line : ''
}
