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

/** The answer to `GET /api/sharing`: what to build invitations on. */
export interface Sharing {
  /** Null where the page's own address is the one to use. */
  readonly base: string | null
  readonly reach: Reach
}
