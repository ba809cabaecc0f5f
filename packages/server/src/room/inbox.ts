import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { checkMessage } from '@mazemates/protocol/check-message'
import { COMMANDS, type CommandArgs, type CommandName } from '@mazemates/protocol/commands'
import { type Feature, missingFeatures } from '@mazemates/protocol/features'
import { LIMITS } from '@mazemates/protocol/limits'
import { envelopeSchema, moveSchema, pointerSchema, reactionSchema } from '@mazemates/protocol/message-schemas'
import type { Handshake } from '@mazemates/protocol/messages'
import { TokenBucket } from '@mazemates/protocol/token-bucket'
import { UNCONFIRMED } from '../errors.ts'
import { clientOf } from './receipts.ts'
import type { Room } from './room.ts'
import type { Connection } from './services.ts'
import { isSittingOut, SITS_OUT_ROUND, type View } from './view.ts'

export type Reply = (answer: Answer) => void

/** With moves, these have a rate of their own. */
const SIGNALS: ReadonlySet<string> = new Set(['point', 'react', 'time'])
const TOO_FAST = refuse('too-fast', 'That was too fast. Wait a moment and try again.')

/** Checks the rate and the form of everything that one connection sends, and passes it to the room. */
export class Inbox {
  private readonly client: string
  private readonly missing: readonly Feature[]
  private readonly commands: TokenBucket
  private readonly signals: TokenBucket
  /** A connection that uses this up as well is flooding, and is cut off. */
  private readonly excess: TokenBucket

  constructor(
    private readonly room: Room,
    private readonly connection: Connection,
    private readonly seat: number,
    { client, features }: Handshake,
  ) {
    const clock = room.scheduler
    this.client = clientOf(seat, client)
    this.missing = missingFeatures(features)
    this.commands = new TokenBucket(clock, LIMITS.commandsPerSecond, 2 * LIMITS.commandsPerSecond)
    this.signals = new TokenBucket(clock, LIMITS.signalsPerSecond, 2 * LIMITS.signalsPerSecond)
    this.excess = new TokenBucket(clock, LIMITS.signalsPerSecond, LIMITS.refusalsBeforeCutOff)
  }

  /** Never throws, whatever it is given. */
  receive(name: string, payload: unknown, reply?: Reply): void {
    const view = this.room.audience.viewOf(this.connection)
    if (this.room.isClosed || !view) return
    try {
      const refusal = name === 'move' ? this.move(view, payload, reply) : this.other(name, payload, reply)
      if (refusal) reply?.(refusal)
    } catch (error) {
      const refusal = this.room.scheduler.report(error)
      reply?.(refusal)
    }
  }

  leave(forGood: boolean): void {
    this.room.leave(this.connection, this.seat, forGood)
  }

  private move(view: View, payload: unknown, reply?: Reply): Refusal | null {
    const tooFast = this.spend(this.signals)
    const checked = checkMessage(moveSchema, payload)
    if (!checked.ok) return checked
    const message = checked.data

    const { audience, backlog, scheduler, walking } = this.room
    const answer = (outcome: Answer): void => {
      if (!outcome.ok && message.n !== undefined) audience.refuseMove(this.connection, message.n, outcome)
      reply?.(outcome)
    }
    const arrived = scheduler.now()
    const walk = (): void => walking.receive(this.seat, message, arrived, answer)
    if (tooFast) answer(tooFast)
    else if (isSittingOut(view)) answer(SITS_OUT_ROUND)
    else if (!backlog.has(this.seat)) walk()
    // The move waits behind this player's commands, since it may lead into a cell that their stroke is about to open.
    else if (backlog.add(this.seat, message, walk)) answer(TOO_FAST)
    return null
  }

  private other(name: string, payload: unknown, reply?: Reply): Refusal | null {
    const tooFast = this.spend(SIGNALS.has(name) ? this.signals : this.commands)
    if (tooFast) return tooFast
    if (name === 'point') return this.point(payload, reply)
    if (name === 'react') return this.react(payload, reply)
    if (name === 'time') {
      const answer = { ok: true, serverTime: this.room.scheduler.now() } as const
      reply?.(answer)
      return null
    }
    if (!Object.hasOwn(COMMANDS, name)) return refuse('malformed', 'There is no such command.')
    return this.command(name as CommandName, payload ?? {}, reply)
  }

  private point(payload: unknown, reply?: Reply): Refusal | null {
    const checked = checkMessage(pointerSchema, payload)
    if (!checked.ok) return checked
    this.room.audience.tellPointer(this.seat, checked.data)
    reply?.({ ok: true })
    return null
  }

  private react(payload: unknown, reply?: Reply): Refusal | null {
    const checked = checkMessage(reactionSchema, payload)
    const refusal = checked.ok ? this.room.audience.tellReaction(this.seat, checked.data.reaction) : checked
    if (!refusal) reply?.({ ok: true })
    return refusal
  }

  private command(name: CommandName, payload: unknown, reply?: Reply): Refusal | null {
    const envelope = checkMessage(envelopeSchema, payload)
    if (!envelope.ok) return envelope
    const checked = checkMessage<CommandArgs<CommandName>>(COMMANDS[name].schema, payload)
    if (!checked.ok) return checked
    const args = checked.data
    const { n, seen } = envelope.data

    const { room, seat, client, missing, connection } = this
    const command = { name, args, seat, client, missing, address: connection.address, n, seen }
    return room.backlog.add(seat, args, async () => {
      const answer = await room.answer(command).catch((failure: unknown) => room.scheduler.report(failure))
      if (answer !== UNCONFIRMED) reply?.(answer)
    })
  }

  private spend(limit: TokenBucket): Refusal | null {
    if (limit.take()) return null
    if (!this.excess.take())
      this.connection.close(refuse('too-fast', 'This connection sent far too much, and was cut off.'))
    return TOO_FAST
  }
}
