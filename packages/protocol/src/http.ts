import type { Keys } from './links.ts'

/** What a room is made for, as in `POST /api/rooms?purpose=teach`. It chooses the first maze, and nothing else. */
export const PURPOSES = ['play', 'build', 'teach'] as const
export type Purpose = (typeof PURPOSES)[number]

/** The answer to `POST /api/rooms`. The links are whole URLs. */
export interface CreatedRoom {
  readonly id: string
  readonly links: Keys
}

/** The answer to `POST /api/codes` with `{ code }`: the room's play link. */
export interface FoundRoom {
  readonly link: string
}

/** Who can open an address: this machine alone, its network, or anyone. */
export type Reach = 'machine' | 'network' | 'internet'

/** A phone is unlikely to reach any but a real one. A link-local address is what an adapter has when no network gave it one. */
export type AdapterKind = 'real' | 'virtual' | 'link-local'

/** The server's address on one of its machine's network adapters. */
export interface AddressChoice {
  readonly base: string
  readonly reach: Reach
  /** The adapter's name, such as "Wi-Fi" or "en0". */
  readonly adapter: string
  readonly kind: AdapterKind
}

/** The answer to `GET /api/sharing`: what to build invitations on. */
export interface Sharing {
  /** Null where the page's own address is the one to use. */
  readonly base: string | null
  readonly reach: Reach
  /** The likeliest first. Only a page on the server's own machine is told them. */
  readonly choices?: readonly AddressChoice[]
}
