import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'
import type { RoomState } from '@mazemates/protocol/state'
import { TokenBucket } from '@mazemates/protocol/token-bucket'

const TURNED_OFF = refuse('forbidden', 'The host has turned reactions off.')
const TOO_MANY = refuse('too-fast', 'That is too many reactions. Wait a moment.')

/** Decides which reactions a room passes on. They are never stored. */
export class ReactionGate {
  private readonly ofRoom: TokenBucket
  /** By seat, so that a second tab or a reconnection earns nothing. */
  private readonly ofSeats = new Map<number, TokenBucket>()

  constructor(
    private readonly state: Readonly<RoomState>,
    private readonly clock: Clock,
  ) {
    this.ofRoom = this.bucket(LIMITS.roomReactionsPerSecond)
  }

  /** Counts a reaction from this seat, or says why it is dropped. */
  admit(seat: number): Refusal | null {
    if (this.state.settings.noReactions) return TURNED_OFF
    const own = this.ofSeats.get(seat) ?? this.bucket(LIMITS.reactionsPerSecond)
    this.ofSeats.set(seat, own)
    // The seat's limit comes first, so that nobody can use up the room's alone.
    return own.take() && this.ofRoom.take() ? null : TOO_MANY
  }

  private bucket(perSecond: number): TokenBucket {
    return new TokenBucket(this.clock, perSecond, 2 * perSecond)
  }
}
