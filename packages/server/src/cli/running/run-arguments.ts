import type { Imported } from '@mazemates/model/formats/import/import-maze'
import { type Course, courseOf } from '@mazemates/model/solvers/course'
import { type Command, InvalidArgumentError } from 'commander'
import { fail } from '../maze-arguments.ts'
import type { ReadingFlags } from '../read-maze.ts'

const DEFAULT_SECONDS = 20
const MAX_SECONDS = 3600

export interface RunningFlags extends ReadingFlags {
  readonly seconds: number
  readonly untilGoal?: boolean
  readonly thinWalls?: boolean
}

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
  if (!/^(python[\d.]*|py|node|java|dotnet|ruby|go|sh|bash|)$/.test(program)) return program
  throw new InvalidArgumentError('Put the whole command in quotes, as in --program "python3 solver.py".')
}

export function courseIn(
  maze: Pick<Imported, 'puzzle' | 'goals' | 'isThinWalled'> & { name: string },
  flags: RunningFlags,
  command: Command,
): Course {
  const course = courseOf(maze.puzzle, { goals: maze.goals, isThinWalled: flags.thinWalls ?? maze.isThinWalled })
  return course.ok ? course : fail(command, `${maze.name}: ${course.message}`)
}
