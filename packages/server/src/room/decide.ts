import { refuse } from '@mazemates/protocol/answer'
import { COMMANDS, type CommandName } from '@mazemates/protocol/commands'
import { whyNot } from '@mazemates/protocol/powers'
import type { CommandSpec } from '@mazemates/protocol/schemas'
import { findSeat } from '@mazemates/protocol/state'
import type { BuildContext } from '../building/changes.ts'
import { buildHandlers } from '../building/handlers.ts'
import { exerciseHandlers } from '../exercises/handlers.ts'
import type { ExerciseContext } from '../exercises/progress.ts'
import { lessonHandlers } from '../lessons/handlers.ts'
import { matchHandlers } from '../match/handlers.ts'
import { type PeopleContext, peopleHandlers } from '../people/handlers.ts'
import { type RaceContext, raceHandlers } from '../race/handlers.ts'
import { watchHandlers } from '../watch/handlers.ts'
import type { WatchContext } from '../watch/polls.ts'
import type { Context, Decision, Handlers } from './command.ts'
import { whyUnseen } from './unseen.ts'

type FullContext = PeopleContext & BuildContext & RaceContext & WatchContext & ExerciseContext

/** All that the handlers need of a room. */
export type HandlerNeeds = Omit<FullContext, keyof Command>

const HANDLERS: Handlers<CommandName, FullContext> = {
  ...peopleHandlers,
  ...buildHandlers,
  ...raceHandlers,
  ...matchHandlers,
  ...watchHandlers,
  ...lessonHandlers,
  ...exerciseHandlers,
}

/** A command whose input has passed its schema. */
export interface Command extends Pick<Context, 'address' | 'client' | 'missing' | 'seen'> {
  readonly name: CommandName
  readonly args: unknown
  readonly seat: number
  readonly n: number | undefined
}

/** Checks that the seat may use the command and saw what it acts on, and runs its handler. */
export async function decide(needs: HandlerNeeds, { name, args, ...sender }: Command): Promise<Decision> {
  const seat = findSeat(needs.state, sender.seat)
  if (!seat) return refuse('removed', 'You are no longer in this room.')
  const context = { ...needs, ...sender, seat }
  const { power, actsOn }: CommandSpec = COMMANDS[name]
  const handler = HANDLERS[name] as (context: FullContext, args: unknown) => Decision | Promise<Decision>
  return whyNot(needs.state, seat, power) ?? (actsOn && whyUnseen(context, actsOn)) ?? handler(context, args)
}
