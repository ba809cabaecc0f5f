import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { quote } from '@mazemates/model/formats/import/reading'
import { exampleFor } from '@mazemates/model/solvers/commands'
import { hasThinWalls } from '@mazemates/model/solvers/squares'
import { counted } from '@mazemates/model/words'
import { harmless } from '../terminal.ts'
import type { Flood, Run } from './run-program.ts'

const FLOODS: Record<Flood, string> = {
  output: 'It flooded its output with lines that are no commands, and was stopped.',
  'error-output': 'It flooded its error output, and was stopped.',
  'endless-line': 'It flooded its output with one endless line, and was stopped.',
  'unread-answers': 'It flooded its output with questions and never read the answers, and was stopped.',
}

/** Exploring a whole maze enters each square about twice. */
const LAPS = 10
const CIRCLES = 'The mouse seems to go round in circles, as a wall follower does when the goal is on an island.'
const KEEPS_CRASHING = 'The mouse keeps driving into walls. Ask wallFront before moveForward.'
const SPINS = 'The mouse keeps turning on the spot. Check that it takes the answers true and false as text.'

const ERROR_LINES = 5
const ERROR_LINE_LENGTH = 200

/** What the program achieved, and how it ended if that is news. */
export function describeRun(run: Run): string {
  return [describeWork(run), describeEnding(run)].filter(Boolean).join(' ')
}

function describeWork({ verdict, record, commandCount }: Run): string | null {
  const { outcome, fault, steps, cost, cheapest, score } = verdict
  if (fault) return fault
  if (steps !== null) {
    const price = cost === steps ? '' : `, at a cost of ${cost?.toLocaleString('en-US')},`
    return `Its trail of ${counted(steps, 'step')}${price} is ${cheapest ? '' : 'right, but not '}a cheapest one.`
  }
  if (record.ending === 'judged') return 'It says that there is no trail, which is right.'
  if (outcome === 'solved') return 'The mouse reached the goal.'
  if (outcome !== 'unsolved') return null
  if (commandCount === 0) return 'It gave no commands.'
  return score === null ? 'It gave neither trail nor noTrail.' : 'The mouse did not reach the goal.'
}

function describeEnding(run: Run): string | null {
  const limit = `the limit of ${counted(run.seconds, 'second')}`
  switch (run.record.ending) {
    case 'command-limit':
      return `It was stopped at the limit of commands, after ${run.commandCount.toLocaleString('en-US')}.`
    case 'time-limit':
      return run.wasSilent ? `It hung, and was stopped at ${limit}.` : `It was still running at ${limit}.`
    case 'crashed':
      return `It crashed, with ${describeExit(run)}.`
    case 'flooded':
      return FLOODS[run.flood]
    case 'diagonal':
      return 'It turned by 45 degrees, which ends a run: nothing here moves diagonally.'
    case 'not-started':
      return run.exit?.code === 126 ? 'The command is not allowed to run.' : 'The command was not found.'
    default:
      return null
  }
}

function describeExit({ exit }: Run): string {
  // A shell reports a signal as 128 plus its number.
  const signal =
    exit?.signal ?? Object.entries(constants.signals).find(([, number]) => number + 128 === exit?.code)?.[0]
  if (signal === 'SIGSEGV') return 'a segmentation fault'
  return signal ? `the signal ${signal}` : `exit code ${exit?.code}`
}

export function describeFigures({ verdict }: Run): string {
  const { score, moves, turns, crashes, visits } = verdict
  if (score === null) return `It visited ${counted(visits, 'cell')}. Only a mouse gets a score.`
  const bumps = crashes === 1 ? '1 crash' : `${crashes.toLocaleString('en-US')} crashes`
  return `Score ${score}, from ${counted(moves, 'square')} and ${counted(turns, 'turn')}, with ${bumps}. Lower is better.`
}

/** The likely mistakes, a sentence or two each. */
export function adviceOn(run: Run): string[] {
  const { record, verdict, strays, strayCount } = run
  const { maze, squares } = run.course
  const neverExits = record.ending === 'command-limit' || record.ending === 'time-limit'
  const tooMany = LAPS * squares.width * squares.height
  const advice: string[] = []
  if (strays.length > 0) {
    const lines = strayCount === 1 ? '1 line that is no command' : `${counted(strayCount, 'line')} that are no commands`
    const examples = [...new Set(strays.flatMap((line) => exampleFor(line) ?? []))]
    const remedy = examples.length > 0 ? `Write commands like ${examples.map(quote).join(', ')}, and print` : 'Print'
    advice.push(`Passed over ${lines}: ${strays.map(quote).join(', ')}. ${remedy} messages to standard error.`)
  }
  if (neverExits && verdict.outcome === 'solved') advice.push('To end the run at the goal, add --until-goal.')
  else if (neverExits && verdict.moves > tooMany) advice.push(CIRCLES)
  else if (neverExits && verdict.crashes > tooMany) advice.push(KEEPS_CRASHING)
  else if (neverExits && verdict.turns > 4 * (verdict.moves + tooMany)) advice.push(SPINS)
  else if (record.ending === 'time-limit') advice.push(adviceOnTime(run))
  if (run.hasUnreadAnswers && record.ending !== 'flooded') advice.push('It was not reading the answers on its input.')
  if (run.commandCount === 0 && (record.ending === 'not-started' || record.ending === 'crashed')) {
    advice.push(...adviceOnCommand(run))
  }
  if (
    verdict.outcome !== 'solved' &&
    verdict.moves + verdict.crashes > 0 &&
    !squares.isThinWalled &&
    hasThinWalls(maze)
  ) {
    advice.push('Each cell of this maze was a square. To take it as a micromouse maze, add --thin-walls.')
  }
  if (run.hasReadMaze && verdict.moves > 0) advice.push('This mouse read the whole maze with the command maze.')
  return advice
}

function adviceOnTime({ lastLine, unfinishedLine, wasSilent }: Run): string {
  const flush = 'Flush standard output after each command, as print(…, flush=True) and fflush(stdout) do.'
  if (unfinishedLine.trim()) return `It printed ${quote(unfinishedLine)} with no line end. End each command with one.`
  if (!wasSilent) return 'If it needs longer, raise --seconds.'
  if (!lastLine) return `It printed nothing. ${flush} If it is only slow to start, raise --seconds.`
  const last = `Its last line was ${quote(lastLine.text)}`
  if (lastLine.was === 'stray') return `${last}, which is no command, and so got no answer. Check its spelling.`
  if (lastLine.was === 'obeyed') return `${last}, which has no answer to wait for. ${flush}`
  return `${last}, which was answered. It may be stuck in a loop, or its next command in a buffer. ${flush}`
}

function adviceOnCommand({ program, record }: Run): string[] {
  const [first, ...rest] = program.split(' ')
  const spaced = [program, rest.join(' ')].find((path) => path.includes(' ') && existsSync(path))
  if (spaced) return [`The path ${quote(spaced)} has a space in it, so it needs quotes of its own inside the command.`]
  if (record.ending !== 'not-started') return []
  if (!existsSync(first)) return [`Check that ${quote(first)} is installed, and that the command works by itself here.`]
  return [
    'To run a file, name its interpreter, as in "python3 solver.py". A compiled one needs its folder: "./solver".',
  ]
}

/** The last few lines of the program's error output. */
export function lastErrorLines({ errorTail }: Run): string[] {
  const lines = errorTail.split(/\r?\n/).filter((line) => line.trim() !== '')
  const shorten = (line: string): string =>
    line.length > ERROR_LINE_LENGTH
      ? `${line.slice(0, ERROR_LINE_LENGTH / 2)}…${line.slice(-ERROR_LINE_LENGTH / 2)}`
      : line
  return lines.slice(-ERROR_LINES).map((line) => shorten(harmless(line)))
}
