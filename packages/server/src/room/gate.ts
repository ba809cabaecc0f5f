import { Allowance } from '@mazemates/protocol/allowance'
import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { COMMANDS, type CommandName } from '@mazemates/protocol/commands'
import { LIMITS } from '@mazemates/protocol/limits'
import { moveSchema, numberedSchema, pointerSchema, refuseMalformed } from '@mazemates/protocol/message-schemas'
import type { CommandSpec } from '@mazemates/protocol/schemas'
import { UNSETTLED } from '../refused.ts'
import { decide } from './decide.ts'
import { clientOf } from './receipts.ts'
import type { Room } from './room.ts'
import type { Link } from './services.ts'

export type Reply = (answer: Answer) => void

const TOO_FAST = refuse('too-fast', 'That was too fast. Wait a moment and try again.')

/** Where everything that one connection sends is checked for rate and form, and passed to its room. */
export class Gate {
  private readonly room: Room
  private readonly link: Link
  private readonly seat: number
  private readonly client: string
  private readonly commands: Allowance
  private readonly signals: Allowance
  /** A connection that uses this up as well is flooding, and is cut off. */
  private readonly excess: Allowance

  constructor(room: Room, link: Link, seat: number, client: string) {
    const { clock } = room.services
    this.room = room
    this.link = link
    this.seat = seat
    this.client = clientOf(seat, client)
    this.commands = new Allowance(clock, LIMITS.commandsPerSecond, 2 * LIMITS.commandsPerSecond)
    this.signals = new Allowance(clock, LIMITS.signalsPerSecond, 2 * LIMITS.signalsPerSecond)
    this.excess = new Allowance(clock, LIMITS.signalsPerSecond, LIMITS.refusalsBeforeCutOff)
  }

  /** Never throws, whatever it is given. */
  receive(name: string, payload: unknown, reply?: Reply): void {
    if (this.room.isClosed || !this.room.audience.has(this.link)) return
    try {
      const refusal = name === 'move' ? this.move(payload, reply) : this.other(name, payload, reply)
      if (refusal) reply?.(refusal)
    } catch (error) {
      const refusal = this.room.report(error)
      reply?.(refusal)
    }
  }

  /** `forGood` if they chose to leave, as against losing the connection. */
  leave(forGood: boolean): void {
    if (!this.room.audience.has(this.link)) return
    this.room.audience.remove(this.link)
    this.room.attendance.leave(this.seat, forGood)
  }

  private move(payload: unknown, reply?: Reply): Refusal | null {
    const tooFast = this.spend(this.signals)
    const { data: message, error } = moveSchema.safeParse(payload)
    if (error) return refuseMalformed(error)

    const answer = (outcome: Answer): void => {
      if (!outcome.ok && message.n !== undefined) {
        this.room.ticker.flush()
        this.link.send('move-refused', message.n, outcome)
      }
      reply?.(outcome)
    }
    const arrived = this.room.services.clock.now()
    const walk = (): void => this.room.walking.receive(this.seat, message, arrived, answer)
    if (tooFast) answer(tooFast)
    else if (!this.room.backlog.has(this.seat)) walk()
    // It may lead into a cell that this player's own stroke is about to open.
    else if (this.room.backlog.add(this.seat, message, walk)) answer(TOO_FAST)
    return null
  }

  private other(name: string, payload: unknown, reply?: Reply): Refusal | null {
    const tooFast = this.spend(name === 'point' || name === 'time' ? this.signals : this.commands)
    if (tooFast) return tooFast
    if (name === 'point') return this.point(payload, reply)
    if (name === 'time') {
      const answer = { ok: true, serverTime: this.room.services.clock.now() } as const
      reply?.(answer)
      return null
    }
    if (!Object.hasOwn(COMMANDS, name)) return refuse('malformed', 'There is no such command.')
    return this.command(name as CommandName, payload ?? {}, reply)
  }

  private point(payload: unknown, reply?: Reply): Refusal | null {
    const { data: message, error } = pointerSchema.safeParse(payload)
    if (error) return refuseMalformed(error)
    this.room.ticker.addPointer(this.seat, message)
    reply?.({ ok: true })
    return null
  }

  private command(name: CommandName, payload: unknown, reply?: Reply): Refusal | null {
    const spec: CommandSpec = COMMANDS[name]
    const numbered = numberedSchema.safeParse(payload)
    if (numbered.error) return refuseMalformed(numbered.error)
    const { data: args, error } = spec.schema.safeParse(payload)
    if (error) return refuseMalformed(error)

    const { room, seat, client, link } = this
    const command = { name, spec, args, seat, client, address: link.address, n: numbered.data.n }
    return room.backlog.add(seat, args, async () => {
      const answer = await decide(room, command).catch((failure: unknown) => room.report(failure))
      if (answer !== UNSETTLED) reply?.(answer)
    })
  }

  private spend(allowance: Allowance): Refusal | null {
    if (allowance.take()) return null
    if (!this.excess.take()) this.link.close(refuse('too-fast', 'This connection sent far too much, and was cut off.'))
    return TOO_FAST
  }
}
