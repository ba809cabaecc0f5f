import { once } from 'node:events'
import { finished } from 'node:stream/promises'
import { setTimeout as delay } from 'node:timers/promises'
import { Conversation, runLimitsFor, type Transcript } from '@mazemates/model/solvers/conversation'
import type { Course } from '@mazemates/model/solvers/course'
import type { Ending } from '@mazemates/model/solvers/record'
import { ProcessTree } from './process-tree.ts'

/** Characters of error output, or of answers that the program has not read. */
const MAX_FLOOD = 32_000_000
const ERROR_TAIL_LENGTH = 2000
/** After its answer, a program has a moment to finish printing. */
const LAST_WORDS_MS = 250
/** How long we wait for pipes that a process which got away still holds. */
const DRAIN_MS = 1000
/** The shell's codes for a command that it cannot find or run. */
const NOT_STARTED_CODES = process.platform === 'win32' ? [9009] : [126, 127]

export interface RunOptions {
  readonly seconds: number
  readonly untilGoal?: boolean
  readonly onErrorOutput?: (text: string) => void
}

export type Flood = 'output' | 'error-output' | 'endless-line' | 'unread-answers'

export interface Run extends Transcript {
  readonly program: string
  readonly course: Course
  readonly seconds: number
  /** How the program ended, if it did so by itself. */
  readonly exit: { readonly code: number | null; readonly signal: NodeJS.Signals | null } | null
  /** What a flooded run had too much of. */
  readonly flood: Flood
  readonly errorTail: string
  /** What it printed after its last line end. */
  readonly unfinishedLine: string
  /** Whether it had printed nothing for a good while when the run ended. */
  readonly wasSilent: boolean
  readonly hasUnreadAnswers: boolean
}

/** Runs a student's program on a course until the run ends, and then stops it with all that it started. */
export function runProgram(program: string, course: Course, options: RunOptions): Promise<Run> {
  return new Runner(program, course, options).run()
}

class Runner {
  private readonly program: string
  private readonly course: Course
  private readonly options: RunOptions
  private readonly conversation: Conversation
  private readonly maxLineLength: number
  private readonly tree: ProcessTree
  private readonly over = new AbortController()
  private ending: Ending | null = null
  private exit: Run['exit'] = null
  private flood: Flood = 'output'
  private errorTail = ''
  private errorLength = 0
  private unfinishedLine = ''
  private lastHeardAt = Number.NEGATIVE_INFINITY

  constructor(program: string, course: Course, options: RunOptions) {
    this.program = program
    this.course = course
    this.options = options
    this.conversation = new Conversation(course, options)
    this.maxLineLength = runLimitsFor(course.maze.grid.cellCount).lineLength
    this.tree = new ProcessTree(program)
  }

  async run(): Promise<Run> {
    const { tree, program, course, conversation } = this
    const { seconds } = this.options
    tree.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text))
    tree.stderr.setEncoding('utf8').on('data', (text: string) => this.overhear(text))
    const drained = Promise.allSettled([finished(tree.stdout), finished(tree.stderr)])
    const exited = new Promise<void>((resolve) => {
      tree.root.once('error', () => this.end('not-started'))
      tree.root.once('exit', (code, signal) => {
        if (!this.ending) this.exit = { code, signal }
        resolve()
      })
    })

    await within(1000 * seconds, Promise.race([exited, once(this.over.signal, 'abort')]))
    if (!this.exit) this.end('time-limit')
    const wasSilent = performance.now() - this.lastHeardAt > Math.min(2000, 500 * seconds)
    const hasUnreadAnswers = tree.stdin.writableLength > 0
    if (this.ending === 'judged') await within(LAST_WORDS_MS, exited)
    tree.stop()
    // What it wrote before it exited still counts.
    await within(DRAIN_MS, drained)
    if (this.exit?.code === 0 && this.unfinishedLine) this.hear('\n')
    for (const stream of [tree.stdin, tree.stdout, tree.stderr]) stream.destroy()
    tree.root.unref()

    const { exit, flood, errorTail, unfinishedLine } = this
    const transcript = conversation.finish(this.ending ?? this.endingOfExit())
    const seen = { exit, flood, errorTail, unfinishedLine, wasSilent, hasUnreadAnswers }
    return { ...transcript, ...seen, program, course, seconds }
  }

  private hear(text: string): void {
    if (this.ending) return
    const { conversation } = this
    const { stdin } = this.tree
    this.lastHeardAt = performance.now()
    const lines = text.replaceAll('\r', '').split('\n')
    lines[0] = this.unfinishedLine + lines[0]
    this.unfinishedLine = lines.pop() as string
    let answers = ''
    for (const line of lines) {
      const answer = conversation.hear(line)
      if (answer !== null) answers += `${answer}\n`
      if (conversation.ending) this.end(conversation.ending)
      else if (stdin.writableLength + answers.length > MAX_FLOOD) this.endAsFlood('unread-answers')
      if (this.ending) return
    }
    if (this.unfinishedLine.length > this.maxLineLength) this.endAsFlood('endless-line')
    else if (answers && stdin.writable) stdin.write(answers)
  }

  private overhear(text: string): void {
    this.options.onErrorOutput?.(text)
    this.errorTail = (this.errorTail + text).slice(-ERROR_TAIL_LENGTH)
    this.errorLength += text.length
    if (this.errorLength > MAX_FLOOD) this.endAsFlood('error-output')
  }

  private endAsFlood(flood: Flood): void {
    if (!this.ending) this.flood = flood
    this.end('flooded')
  }

  private end(ending: Ending): void {
    this.ending ??= ending
    this.over.abort()
  }

  private endingOfExit(): Ending {
    const code = this.exit?.code ?? -1
    if (code === 0) return 'exited'
    return this.lastHeardAt < 0 && NOT_STARTED_CODES.includes(code) ? 'not-started' : 'crashed'
  }
}

/** Waits for the promise, but no longer than this. */
async function within(ms: number, promise: Promise<unknown>): Promise<void> {
  const timer = new AbortController()
  await Promise.race([promise, delay(ms, null, { signal: timer.signal })])
  timer.abort()
}
