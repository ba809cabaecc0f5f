import { nameCell } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import type { SearchName } from '@mazemates/model/search/searches'
import { hasThinWalls } from '@mazemates/model/solvers/squares'
import { LIMITS } from '@mazemates/protocol/limits'
import { nameSchema } from '@mazemates/protocol/schemas'
import { whyTooBigToSubmit } from '@mazemates/protocol/watch/size-limits'
import { type Command, InvalidArgumentError } from 'commander'
import { readMaze } from './read-maze.ts'
import { cellIn, marksNamedIn, type ReadingFlags } from './reading-flags.ts'
import { RoomDoor } from './running/room-door.ts'
import type { SetMaze } from './running/run-arguments.ts'
import type { Run } from './running/run-program.ts'
import { fail, harmless } from './terminal.ts'

export interface RoomFlags extends ReadingFlags {
  readonly room?: string
  readonly name?: string
  readonly as?: SearchName
}

/** What became of a run that was sent, as `--json` gives it. */
export interface Sent {
  readonly isSent: boolean
  /** Whether it is playing on every screen. */
  readonly isShown: boolean
  readonly message: string
}

export function withRoomFlags(command: Command): Command {
  command.registeredArguments[0].argOptional().description += ". Leave it out to run on the room's maze"
  return command
    .option('--room <link>', "show the run in a room's Watch tab; give its play link, in quotes")
    .option('--name <name>', 'your name in that room', parseName)
}

function parseName(text: string): string {
  const { data } = nameSchema.safeParse(text)
  if (data === undefined) throw new InvalidArgumentError(`Give a name of 1 to ${LIMITS.nameLength} characters.`)
  return data
}

/** Finds the maze, in the file or else in the room. A room that would not take the run says so now, before it starts. */
export async function prepareRun(
  file: string | undefined,
  flags: RoomFlags,
  command: Command,
): Promise<{ maze: SetMaze; door: RoomDoor | null }> {
  const { room, name } = flags
  const fromFile = file === undefined ? null : await readMaze(file, flags, command)
  if (room === undefined) {
    if (name !== undefined) fail(command, '--name is your name in a room. Add --room with its link.')
    return { maze: fromFile ?? fail(command, "Name a maze file, or give --room to run on a room's maze."), door: null }
  }
  const [named] = fromFile ? [] : marksNamedIn(flags)
  if (named) fail(command, `--${named[1]} names a symbol or a colour of a file, and the room's maze has none.`)
  const tooBig = fromFile && whyTooBigToSubmit(fromFile.puzzle.maze)
  if (tooBig) fail(command, `${tooBig.message} Without --room, any size runs.`)
  const opened = await RoomDoor.open(room, name)
  if (!opened.ok) fail(command, opened.message)
  const { door, puzzle } = opened
  if (fromFile) return { maze: fromFile, door }
  if (!(puzzle instanceof Puzzle)) fail(command, puzzle.message)

  const ends = [cellIn(flags.start) ?? puzzle.getExplorerPosition(), cellIn(flags.goal) ?? puzzle.getGoal()]
  const [start, goal] = flags.swapEnds ? ends.reverse() : ends
  const blocked = [start, goal].find((end) => end && !puzzle.canEnter(end))
  if (blocked) fail(command, `${nameCell(blocked)} is not an open cell of the room's maze.`)
  return {
    maze: {
      puzzle: Puzzle.of(puzzle.maze, start, goal),
      goals: [],
      isThinWalled: hasThinWalls(puzzle.maze),
      name: "The room's maze",
    },
    door,
  }
}

export async function sendRun(door: RoomDoor, { puzzle, goals }: SetMaze, run: Run, flags: RoomFlags): Promise<Sent> {
  const { record } = run
  const answer = await door.send(puzzle, { record, goals }, flags.as)
  if (!answer.ok) return { isSent: false, isShown: false, message: `The run did not reach the room. ${answer.message}` }

  const { submission, whyNotShown } = answer
  const sentences = [
    `Sent to the room as run ${submission.number} of ${submission.name}.`,
    whyNotShown ? `${whyNotShown} So it waits under Runs in the Watch tab.` : 'It is playing in the Watch tab.',
    flags.name === undefined && submission.seat === null && 'To send it under your own name, add --name.',
    record.isCut && 'It was too long to send whole, so the room shows and judges its beginning.',
  ]
  return { isSent: true, isShown: !whyNotShown, message: harmless(sentences.filter(Boolean).join(' ')) }
}
