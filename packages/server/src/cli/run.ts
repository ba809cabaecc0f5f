import { fileURLToPath } from 'node:url'
import { SEARCH_NAMES } from '@mazemates/model/search/searches'
import { OUTCOME_LABELS } from '@mazemates/model/solvers/outcome-labels'
import { type Command, Option } from 'commander'
import { withMazeFile } from './read-maze.ts'
import { prepareRun, type RoomFlags, sendRun, withRoomFlags } from './run-in-room.ts'
import { checkClaim } from './running/claim.ts'
import { adviceOn, describeFigures, describeRun, lastErrorLines } from './running/explain.ts'
import { courseIn, parseProgram, type RunningFlags, withRunningFlags } from './running/run-arguments.ts'
import { type Run, runProgram } from './running/run-program.ts'
import { fail } from './terminal.ts'

/** Characters of the program's error output that are shown as they come. */
const SHOWN_ERROR_LENGTH = 500_000
/** The built command is in dist/, beside this folder. */
const STARTERS = fileURLToPath(new URL('../examples', import.meta.url))

interface RunFlags extends RunningFlags, RoomFlags {
  readonly program: string
  readonly json?: boolean
}

export function addRunCommand(program: Command): void {
  withRoomFlags(withRunningFlags(withMazeFile(program.command('run'))))
    .description('run your own solver, in any language, on a maze')
    .requiredOption('--program <command>', 'what starts it, such as "python3 solver.py"', parseProgram)
    .addOption(new Option('--as <search>', 'show where it first differs from this search').choices(SEARCH_NAMES))
    .option('--json', 'print the result as JSON')
    .addHelpText('after', `\nStarters to copy, in Python, Java and JavaScript, are in ${STARTERS}`)
    .action(runSolver)
}

async function runSolver(file: string | undefined, flags: RunFlags, command: Command): Promise<void> {
  const { writeOut, writeErr } = command.configureOutput()
  const { maze, door } = await prepareRun(file, flags, command)
  const course = courseIn(maze, flags, command)
  if (maze.goals.length > 1) writeErr?.('A run may end on any of them.\n')

  let errorLength = 0
  const onErrorOutput = (text: string): void => {
    if (errorLength < SHOWN_ERROR_LENGTH) writeErr?.(text.slice(0, SHOWN_ERROR_LENGTH - errorLength))
    errorLength += text.length
  }
  const run = await runProgram(flags.program, course, { ...flags, onErrorOutput })
  if (errorLength > SHOWN_ERROR_LENGTH) {
    writeErr?.(`\nIts error output is too long to show. It ends:\n${lastErrorLines(run).join('\n')}\n`)
  } else if (/[^\n]$/.test(run.errorTail)) {
    writeErr?.('\n')
  }

  const claim = flags.as && checkClaim(run, flags.as)
  if (flags.json) writeErr?.(linesOf(adviceOn(run)))
  else writeOut?.(linesOf([...summaryOf(run), ...(claim ? [claim.sentence] : [])]))
  const room = door ? await sendRun(door, maze, run, flags) : undefined
  if (flags.json) writeOut?.(`${JSON.stringify({ ...reportOf(run), difference: claim?.difference, room })}\n`)
  if (room && !room.isSent) fail(command, room.message)
  if (room && !flags.json) writeOut?.(linesOf([room.message]))
}

function linesOf(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('')
}

function summaryOf(run: Run): string[] {
  const figures = run.commandCount > 0 ? [describeFigures(run)] : []
  return [`${OUTCOME_LABELS[run.verdict.outcome]}. ${describeRun(run)}`, ...figures, ...adviceOn(run)]
}

function reportOf(run: Run): object {
  const { outcome, moves, turns, crashes, score, visits, steps, cost, cheapest } = run.verdict
  const message = describeRun(run)
  return { outcome, moves, turns, crashes, score, visits, steps, cost, cheapest, message, notes: adviceOn(run) }
}
