import type { Imported } from '@mazemates/model/formats/import/import-maze'
import { type Course, courseOf } from '@mazemates/model/solvers/course'
import { hasThinWalls } from '@mazemates/model/solvers/squares'
import { type Command, InvalidArgumentError } from 'commander'
import { flagsFor, unmarkedEnds } from '../read-maze.ts'
import type { ReadingFlags } from '../reading-flags.ts'
import { fail } from '../terminal.ts'

const DEFAULT_SECONDS = 20
const MAX_SECONDS = 3600
const INTERPRETER = /^(\S*[\\/]bin[\\/])?(python[\d.]*|py|node|java|dotnet|ruby|go|sh|bash)(\.exe)?$/
const USUAL_ENDS = { start: 'the bottom left square', goal: 'the middle' }

export interface RunningFlags extends ReadingFlags {
  readonly seconds: number
  readonly untilGoal?: boolean
  readonly thinWalls?: boolean
}

/** The maze that a run is on. `name` is what messages call it. */
export type SetMaze = Pick<Imported, 'puzzle' | 'goals' | 'isThinWalled'> & { readonly name: string }

/** Adds the flags that `run` and `grade` share. */
export function withRunningFlags(command: Command): Command {
  return command
    .option('--until-goal', 'end a run as soon as the mouse reaches the goal')
    .option('--seconds <n>', 'the time limit of a run, start-up included', parseSeconds, DEFAULT_SECONDS)
    .option('--thin-walls', 'a square is two cells, as in a micromouse file')
    .option('--no-thin-walls', 'a square is one cell')
}

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text)
  throw new InvalidArgumentError(`Give a number of seconds, up to ${MAX_SECONDS}.`)
}

export function parseProgram(text: string): string {
  const program = text.trim()
  // An interpreter alone is what is left of a command that had no quotes around it.
  if (!INTERPRETER.test(program) && program !== '') return program
  throw new InvalidArgumentError('Put the whole command in quotes, as in --program "python3 solver.py".')
}

/** Says which ends it chose, where the maze marks none. */
export function courseIn(
  { puzzle, goals, isThinWalled, name }: SetMaze,
  flags: RunningFlags,
  command: Command,
): Course {
  const course = courseOf(puzzle, { goals, isThinWalled: flags.thinWalls ?? isThinWalled })
  const unmarked = unmarkedEnds(puzzle)
  if (!course.ok) {
    const thinWalls = hasThinWalls(puzzle.maze) ? ', or --thin-walls to take it as a micromouse maze' : ''
    const remedy = unmarked.length > 0 ? ` Give ${flagsFor(unmarked)}${thinWalls}.` : ''
    fail(command, `${name}: ${course.message}${remedy}`)
  }
  for (const end of unmarked) {
    const note = `This maze marks no ${end}, so that is ${USUAL_ENDS[end]}. To choose another, give ${flagsFor([end])}.`
    command.configureOutput().writeErr?.(`${note}\n`)
  }
  return course
}
