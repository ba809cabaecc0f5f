import type { Clock } from '@mazemates/protocol/clock'
import type { RoomEvent } from '@mazemates/protocol/events'
import { LIMITS } from '@mazemates/protocol/limits'
import type { RoomState } from '@mazemates/protocol/state'
import { TokenBucket } from '@mazemates/protocol/token-bucket'
import { type Submission, type SubmittedRun, submissionsOf } from '@mazemates/protocol/watch/submissions'

const RATES_KEPT = 500

/** Where a run came from: a hash of the computer's secret, and the name that was given there. */
export interface Origin {
  readonly computer: string
  readonly name: string
}

/** The part of a run that only the server holds. */
export interface Kept {
  readonly origin: Origin
  readonly run: SubmittedRun
  /** The record's events without rude texts, if it has any. */
  readonly politeEvents: string | null
  /** The same for runs on the same maze with the same ends. */
  readonly mazeHash: string
}

/** Holds the records of a room's listed runs, in memory only, and the rate at which new ones may come. */
export class Shelf {
  private readonly kept = new Map<number, Kept>()
  private readonly roomRate: TokenBucket
  private readonly rates = new Map<string, TokenBucket>()

  constructor(
    private readonly state: RoomState,
    private readonly clock: Clock,
  ) {
    this.roomRate = new TokenBucket(clock, LIMITS.roomSubmissionsPerMinute / 60, LIMITS.roomSubmissionsPerMinute)
  }

  /** Oldest first. */
  get all(): (Kept & { submission: Submission })[] {
    return submissionsOf(this.state.watch).map((submission) => ({ ...this.get(submission.id), submission }))
  }

  /** The run must be in the room's list. */
  get(id: number): Kept {
    return this.kept.get(id) as Kept
  }

  put(id: number, kept: Kept): void {
    this.kept.set(id, kept)
  }

  latestFrom({ computer, name }: Origin): { submission: Submission } | undefined {
    return this.all.filter(({ origin }) => origin.computer === computer && origin.name === name).at(-1)
  }

  /** The computers that have sent runs for this seat. */
  computersOf(seat: number): string[] {
    return this.all.filter(({ submission }) => submission.seat === seat).map(({ origin }) => origin.computer)
  }

  /** Counts one more run, and returns whether it is within the rates. No computer can use up the room's. */
  takeTurn({ computer, name }: Origin): boolean {
    return (
      this.rateOf(`${computer} ${name}`, LIMITS.submissionsPerMinute).take() &&
      this.rateOf(computer, LIMITS.computerSubmissionsPerMinute).take() &&
      this.roomRate.take()
    )
  }

  observe({ type }: RoomEvent): void {
    if (type !== 'submissions-removed' && type !== 'seat-removed') return
    const listed = new Set(submissionsOf(this.state.watch).map(({ id }) => id))
    for (const id of this.kept.keys()) if (!listed.has(id)) this.kept.delete(id)
  }

  private rateOf(sender: string, perMinute: number): TokenBucket {
    const { rates } = this
    const rate = rates.get(sender) ?? new TokenBucket(this.clock, perMinute / 60, perMinute)
    // Deleted first, so that the map begins with the sender who has been silent longest.
    rates.delete(sender)
    rates.set(sender, rate)
    if (rates.size > RATES_KEPT) rates.delete([...rates.keys()][0])
    return rate
  }
}
