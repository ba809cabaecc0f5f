import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { CommandName } from '@mazemates/protocol/commands'
import { LIMITS } from '@mazemates/protocol/limits'
import { QUERIES } from '@mazemates/protocol/messages'
import { TokenBucket } from '@mazemates/protocol/token-bucket'
import type { Transport } from './transport.ts'

/** A little under the server's limit, so that a busy program is slowed here and not refused there. */
const PER_SECOND = 0.9 * LIMITS.commandsPerSecond
/** Long polling carries bytes as base64, and the packet has a wrapping of its own. */
const MOST_BYTES = 0.95 * LIMITS.messageBytes
const WITHDRAWN = refuse('closed', 'That was taken back.')

interface Pending {
  readonly n: number
  readonly name: CommandName
  readonly input: object
  /** Over the present connection. */
  sent: boolean
  wasEverSent: boolean
  settle(answer: Answer): void
}

/** A handle on one command in the outbox. */
export interface Ticket {
  /** Once it has gone out, only its answer can tell whether it was applied. */
  mayHaveArrived(): boolean
  /** Makes sure that it is not sent, or not sent again. It is answered as refused. */
  withdraw(): void
}

function wireBytes(input: object): number {
  let binary = 0
  const text = JSON.stringify(input, function (this: Record<string, unknown>, key, value) {
    const original = this[key]
    if (!ArrayBuffer.isView(original) && !(original instanceof ArrayBuffer)) return value
    binary += original.byteLength
    return null
  })
  return new TextEncoder().encode(text).length + (binary * 4) / 3
}

/** Numbers commands and keeps each until it is answered, sending it again after a reconnection. */
export class Outbox {
  private readonly rateLimit: TokenBucket
  private pending: Pending[] = []
  private lastNumber = 0
  private transport: Transport | null = null
  private cancelPause: (() => void) | null = null
  private closed: Refusal | null = null

  constructor(private readonly clock: Clock) {
    this.rateLimit = new TokenBucket(clock, PER_SECOND, LIMITS.commandsPerSecond)
  }

  get unsaved(): number {
    return this.pending.filter(({ name }) => !QUERIES.has(name)).length
  }

  /** Whether a message sent now would overtake a command. */
  get isBehind(): boolean {
    return this.pending.some(({ sent }) => !sent)
  }

  add(name: CommandName, input: object, settle: (answer: Answer) => void): void {
    // The server hangs up on a message past its limit, and the outbox would send it again for ever.
    const refusal = this.closed ?? (wireBytes(input) > MOST_BYTES && refuse('too-big', 'That is too big to send.'))
    if (refusal) {
      settle(refusal)
      return
    }
    this.pending.push({ n: ++this.lastNumber, name, input, sent: false, wasEverSent: false, settle })
    this.flush()
  }

  /** Runs `send`, which adds a command, and returns a ticket for that command. */
  track(send: () => void): Ticket {
    const n = this.lastNumber + 1
    send()
    const command = this.pending.find((added) => added.n === n)
    return {
      mayHaveArrived: () => command?.wasEverSent ?? false,
      withdraw: () => command && this.answered(command, WITHDRAWN),
    }
  }

  open(transport: Transport): void {
    this.transport = transport
    this.flush()
  }

  hold(): void {
    this.transport = null
    for (const command of this.pending) command.sent = false
  }

  close(reason: Refusal): void {
    this.closed = reason
    this.hold()
    this.cancelPause?.()
    for (const command of this.pending.splice(0)) command.settle(reason)
  }

  private flush(): void {
    if (!this.transport || this.cancelPause) return
    for (const command of this.pending) {
      // The room keeps only so many answers, and must still have the oldest if that command is sent again.
      if (command.n >= this.pending[0].n + LIMITS.commandsInFlight) return
      if (command.sent) continue
      if (!this.rateLimit.take()) {
        this.cancelPause = this.clock.after(1000 / PER_SECOND, () => {
          this.cancelPause = null
          this.flush()
        })
        return
      }
      command.sent = true
      command.wasEverSent = true
      this.transport.send(command.name, { ...command.input, n: command.n }, (answer) => this.answered(command, answer))
    }
  }

  private answered(command: Pending, answer: Answer): void {
    if (!this.pending.includes(command)) return
    this.pending = this.pending.filter((other) => other !== command)
    command.settle(answer)
    this.flush()
  }
}
