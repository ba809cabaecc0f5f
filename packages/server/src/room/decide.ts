import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { CommandName } from '@mazemates/protocol/commands'
import { whyNot } from '@mazemates/protocol/powers'
import { isQuery } from '@mazemates/protocol/queries'
import type { CommandSpec } from '@mazemates/protocol/schemas'
import { findSeat } from '@mazemates/protocol/state'
import { buildHandlers } from '../building/handlers.ts'
import { peopleHandlers } from '../people/handlers.ts'
import { raceHandlers } from '../race/handlers.ts'
import { watchHandlers } from '../watch/handlers.ts'
import type { Asker, Decision, Handlers } from './handler.ts'
import type { LedgerEntry } from './ledger.ts'
import { earlierAnswer, receiptFor } from './receipts.ts'
import type { Room } from './room.ts'

const HANDLERS: Handlers<CommandName> = { ...peopleHandlers, ...buildHandlers, ...raceHandlers, ...watchHandlers }

export interface Command {
  readonly name: CommandName
  readonly spec: CommandSpec
  readonly args: unknown
  readonly seat: number
  readonly address: string
  readonly client: string
  readonly n: number | undefined
}

async function runRule(room: Room, { name, spec, args, seat: seatId, address }: Command): Promise<Decision> {
  const seat = findSeat(room.state, seatId)
  if (!seat) return refuse('removed', 'You are no longer in this room.')
  const handler = HANDLERS[name] as (asker: Asker, args: unknown) => Decision | Promise<Decision>
  return whyNot(room.state, seat, spec.power) ?? handler({ room, seat, address }, args)
}

/** Every command's way through a room: once only, permission, its rule, and the commit. Call it in the room's turn. */
export async function decide(room: Room, command: Command): Promise<Answer> {
  const { client } = command
  const n = isQuery(command.name) ? undefined : command.n
  const earlier = n === undefined ? null : earlierAnswer(room.ledger.receipts, client, n)
  if (earlier) return earlier

  const decision = await runRule(room, command)
  const answer: Answer = decision.ok ? { ok: true, ...decision.result } : decision
  const receipt: LedgerEntry | undefined =
    n === undefined ? undefined : { type: 'answered', client, ...receiptFor(n, answer) }
  await room.commit(decision.ok ? decision : {}, receipt)
  return answer
}
