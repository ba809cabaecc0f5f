import type { Command } from 'commander'
import { readMaze, withMazeFile } from './read-maze.ts'
import { adviceOn, describeFigures, describeRun, lastErrorLines, OUTCOME_LABELS } from './running/explain.ts'
import { courseIn, parseProgram, type RunningFlags, withRunningFlags } from './running/run-arguments.ts'
import { type Run, runProgram } from './running/run-program.ts'

/** Characters of the program's error output that are shown as they come. */
const SHOWN_ERROR_LENGTH = 500_000

interface RunFlags extends RunningFlags {
  readonly program: string
  readonly json?: boolean
}

export function addRunCommand(program: Command): void {
  withRunningFlags(withMazeFile(program.command('run')))
    .description('run your own solver, in any language, on a maze')
    .requiredOption('--program <command>', 'what starts it, such as "python3 solver.py"', parseProgram)
    .option('--json', 'print the result as JSON')
    .action(runSolver)
}

async function runSolver(file: string, flags: RunFlags, command: Command): Promise<void> {
  const { writeOut, writeErr } = command.configureOutput()
  const maze = await readMaze(file, flags, command)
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

  if (flags.json) writeErr?.(linesOf(adviceOn(run)))
  writeOut?.(flags.json ? `${JSON.stringify(reportOf(run))}\n` : linesOf(summaryOf(run)))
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
