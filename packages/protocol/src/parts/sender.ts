import type { Clock } from '../clock.ts'
import { encodeArgs, isBig } from './encoding.ts'
import { PART_BYTES, type Part, type Progress, SMALL_BYTES } from './part.ts'

/** About what a part costs besides its bytes. */
const WRAPPING_BYTES = 100
const WIDEST_WINDOW = 16 * PART_BYTES
/** The share of the heartbeat's timeout that a part may take before the window narrows. */
const PATIENCE = 0.1

interface Queued {
  readonly total: number
  /** The bytes that are still to be sent. */
  readonly pieces: Uint8Array[]
  sent: number
  emit(): void
}

interface SenderNeeds {
  readonly clock: Clock
  /** How long the heartbeat may be held up before the connection is closed. */
  readonly timeoutMs: number
  sendPart(part: Part, acknowledged: () => void): void
  onProgress?(): void
}

/** Takes `length` bytes off the front of `pieces`. */
function take(pieces: Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length)
  for (let filled = 0; filled < length; ) {
    const piece = pieces[0].subarray(0, length - filled)
    bytes.set(piece, filled)
    filled += piece.length
    pieces[0] = pieces[0].subarray(piece.length)
    if (pieces[0].length === 0) pieces.shift()
  }
  return bytes
}

/** Sends the messages of one connection in order, the big ones no faster than the other end acknowledges their parts. */
export class PartSender {
  progress: Progress | null = null
  /** The bytes of the messages that wait behind the one being sent. */
  waitingBytes = 0
  private readonly queue: Queued[] = []
  private unacknowledged = 0
  /** How many bytes may be unacknowledged. */
  private window = SMALL_BYTES

  constructor(private readonly needs: SenderNeeds) {}

  /** Whether a message that was sent some other way would overtake one. */
  get isBusy(): boolean {
    return this.queue.length > 0
  }

  /** Calls `emit` at once with `args`, or else later without them, when they have gone in parts. */
  send(args: readonly unknown[], emit: (...args: unknown[]) => void): void {
    if (!this.isBusy && !isBig(args)) {
      emit(...args)
      return
    }
    // A small message that waits goes in a part too, so that a long queue cannot flood the link all at once.
    const pieces = encodeArgs(args)
    const total = pieces.reduce((sum, { length }) => sum + length, 0)
    if (this.isBusy) this.waitingBytes += total + WRAPPING_BYTES
    // The link may have slowed since the last big message.
    else this.window = SMALL_BYTES
    this.queue.push({ total, pieces, sent: 0, emit })
    this.fillWindow()
  }

  private fillWindow(): void {
    while (this.isBusy && this.unacknowledged < this.window) {
      const [message] = this.queue
      this.sendPartOf(message)
      if (message.sent < message.total) continue
      message.emit()
      this.queue.shift()
      if (this.isBusy) this.waitingBytes -= this.queue[0].total + WRAPPING_BYTES
    }
  }

  private sendPartOf(message: Queued): void {
    const { clock, timeoutMs, sendPart, onProgress } = this.needs
    const { total, pieces, sent } = message
    const bytes = take(pieces, Math.min(PART_BYTES, total - sent))
    const end = sent + bytes.length
    const cost = bytes.length + WRAPPING_BYTES
    const sentAt = clock.now()
    message.sent = end
    this.unacknowledged += cost
    sendPart({ total, bytes }, () => {
      const wasPrompt = clock.now() - sentAt < PATIENCE * timeoutMs
      this.window = wasPrompt ? Math.min(this.window + cost, WIDEST_WINDOW) : Math.max(this.window - cost, PART_BYTES)
      this.unacknowledged -= cost
      this.progress = end < total ? { direction: 'upload', bytes: end, total } : null
      this.fillWindow()
      onProgress?.()
    })
  }
}
