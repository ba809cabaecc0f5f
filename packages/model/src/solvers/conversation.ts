import { toText } from '../formats/text.ts'
import { Puzzle } from '../puzzle.ts'
import { Canvas } from './canvas.ts'
import { effectOf, type Situation } from './commands.ts'
import type { Course } from './course.ts'
import { isOffTheMaze, Judge, type Verdict } from './judge.ts'
import { type Ending, RecordWriter, type RunEvent, type RunRecord } from './record.ts'

/** Each grows with the maze, so that the largest one can be searched, or walked end to end. */
export function runLimitsFor(cellCount: number): { answers: number; commands: number; lineLength: number } {
  return {
    answers: 25_000 + 20 * cellCount,
    commands: 5_000_000 + 10 * cellCount,
    lineLength: 1_000_000 + 10 * cellCount,
  }
}

/** Lines that are no commands are a flood from this many, or from this many characters. */
const MAX_STRAY_LINES = 1_000_000
const MAX_STRAY_CHARACTERS = 32_000_000
const STRAYS_LISTED = 5
const STRAY_LENGTH = 100

/** All that is known of a run from its lines. */
export interface Transcript {
  readonly record: RunRecord
  /** Of the whole run, even where the record is cut. */
  readonly verdict: Verdict
  readonly commandCount: number
  /** The lines that were no commands: how many, and the first few that differ. */
  readonly strayCount: number
  readonly strays: readonly string[]
  readonly lastLine: { readonly text: string; readonly was: 'answered' | 'obeyed' | 'stray' } | null
  readonly hasReadMaze: boolean
}

/** Our side of the talk with one program: it is given the program's lines, and gives the answers. */
export class Conversation {
  /** Set once a line has ended the run. */
  ending: Ending | null = null
  private readonly course: Course
  private readonly untilGoal: boolean
  private readonly limits: ReturnType<typeof runLimitsFor>
  private readonly judge: Judge
  private readonly canvas: Canvas
  private readonly situation: Situation
  private readonly writer = new RecordWriter()
  private readonly strays = new Set<string>()
  private strayCount = 0
  private strayCharacters = 0
  private commandCount = 0
  private answerCount = 0
  private lastLine: Transcript['lastLine'] = null
  private mazeText: string | null = null

  constructor(course: Course, { untilGoal = false }: { untilGoal?: boolean } = {}) {
    this.course = course
    this.untilGoal = untilGoal
    this.limits = runLimitsFor(course.maze.grid.cellCount)
    this.judge = new Judge(course)
    this.canvas = new Canvas(course.maze)
    this.situation = { course, mouse: this.judge.mouse, mazeText: () => this.showMaze() }
  }

  /** Takes a line without its line end. Returns the answer, if it has one. */
  hear(line: string): string | null {
    if (this.ending) return null
    const effect = effectOf(line, this.situation)
    if (!effect) {
      this.passOver(line)
      return null
    }
    const { events = [], answer = null, isDiagonal } = effect
    for (const event of events) this.apply(event)
    this.commandCount++
    if (answer !== null) this.answerCount++
    this.lastLine = { text: line, was: answer === null ? 'obeyed' : 'answered' }
    this.ending = isDiagonal ? 'diagonal' : this.whyOver(events)
    return answer
  }

  finish(ending: Ending): Transcript {
    const { commandCount, strayCount, lastLine } = this
    return {
      record: this.writer.finish(this.course.squares.isThinWalled, ending),
      verdict: this.judge.verdict(ending),
      commandCount,
      strayCount,
      strays: [...this.strays],
      lastLine,
      hasReadMaze: this.mazeText !== null,
    }
  }

  private showMaze(): string {
    this.judge.noteMazeRead()
    this.mazeText ??= textOf(this.course)
    return this.mazeText
  }

  private apply(event: RunEvent): void {
    if (isOffTheMaze(event, this.course.maze) || !this.canvas.apply(event)) return
    this.judge.apply(event)
    this.writer.add(event)
  }

  private whyOver(events: readonly RunEvent[]): Ending | null {
    if (this.judge.isOver) return 'judged'
    if (this.untilGoal && events[0]?.kind === 'move' && this.judge.mouse.hasReachedGoal) return 'at-goal'
    const { answers, commands } = this.limits
    return this.answerCount >= answers || this.commandCount >= commands ? 'command-limit' : null
  }

  private passOver(line: string): void {
    this.strayCount++
    this.strayCharacters += line.length
    if (this.strayCount >= MAX_STRAY_LINES || this.strayCharacters >= MAX_STRAY_CHARACTERS) this.ending = 'flooded'
    const text = line.trim()
    if (text === '') return
    this.lastLine = { text, was: 'stray' }
    if (this.strays.size < STRAYS_LISTED) this.strays.add(text.slice(0, STRAY_LENGTH))
  }
}

function textOf({ maze, start, goals }: Course): string {
  return `${maze.width} ${maze.height}\n${toText(Puzzle.of(maze, start, goals[0]))}`
}
