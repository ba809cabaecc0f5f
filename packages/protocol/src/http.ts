import type { Keys } from './links.ts'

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

/** The answer to `GET /api/sharing`: what to build invitations on. */
export interface Sharing {
  /** Null where the page's own address is the one to use. */
  readonly base: string | null
  readonly reach: Reach
}
