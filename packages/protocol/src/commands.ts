import type { z } from 'zod'
import type { Answer } from './answer.ts'
import { type BuildResults, buildCommands } from './building/commands.ts'
import { type ExerciseResults, exerciseCommands } from './exercises/commands.ts'
import { type LessonResults, lessonCommands } from './lessons/commands.ts'
import { matchCommands } from './match/commands.ts'
import { type PeopleResults, peopleCommands } from './people/commands.ts'
import { type RaceResults, raceCommands } from './race/commands.ts'
import { type WatchResults, watchCommands } from './watch/commands.ts'

/** Every command, by the name of its Socket.IO event. Clients import only its types, and so never load the schemas. */
export const COMMANDS = {
  ...peopleCommands,
  ...buildCommands,
  ...raceCommands,
  ...matchCommands,
  ...watchCommands,
  ...lessonCommands,
  ...exerciseCommands,
}

type Results = PeopleResults & BuildResults & RaceResults & WatchResults & LessonResults & ExerciseResults

export type CommandName = keyof typeof COMMANDS
/** What a client sends. */
export type CommandInput<Name extends CommandName> = z.input<(typeof COMMANDS)[Name]['schema']>
/** What the room gets, once it is checked. */
export type CommandArgs<Name extends CommandName> = z.output<(typeof COMMANDS)[Name]['schema']>
export type CommandResult<Name extends CommandName> = Name extends keyof Results ? Results[Name] : object
export type CommandAnswer<Name extends CommandName> = Answer<CommandResult<Name>>
