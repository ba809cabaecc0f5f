import { refuse } from '@mazemates/protocol/answer'
import { COMMANDS, type CommandName } from '@mazemates/protocol/commands'
import { whyNot } from '@mazemates/protocol/powers'
import { findSeat } from '@mazemates/protocol/state'
import type { BuildContext } from '../building/changes.ts'
import { buildHandlers } from '../building/handlers.ts'
import { type PeopleContext, peopleHandlers } from '../people/handlers.ts'
import { type RaceContext, raceHandlers } from '../race/handlers.ts'
import { watchHandlers } from '../watch/handlers.ts'
import type { WatchContext } from '../watch/polls.ts'
import type { Decision, Handlers } from './command.ts'

type FullContext = PeopleContext & BuildContext & RaceContext & WatchContext

/** All that the handlers need of a room. */
export type HandlerNeeds = Omit<FullContext, 'seat' | 'address'>

const HANDLERS: Handlers<CommandName, FullContext> = {
  ...peopleHandlers,
  ...buildHandlers,
  ...raceHandlers,
  ...watchHandlers,
}

/** A command whose input has passed its schema. */
export interface Command {
  readonly name: CommandName
  readonly args: unknown
  readonly seat: number
  readonly address: string
  readonly client: string
  readonly n: number | undefined
}

/** Checks that the seat may use the command, and runs its handler. */
export async function decide(needs: HandlerNeeds, { name, args, seat: seatId, address }: Command): Promise<Decision> {
  const seat = findSeat(needs.state, seatId)
  if (!seat) return refuse('removed', 'You are no longer in this room.')
  const handler = HANDLERS[name] as (context: FullContext, args: unknown) => Decision | Promise<Decision>
  return whyNot(needs.state, seat, COMMANDS[name].power) ?? handler({ ...needs, seat, address }, args)
}
