import { Direction } from '../direction.ts'
import type { Maze } from '../maze.ts'
import { nameCell, Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import type { Pose } from '../step.ts'
import { type Course, courseOf, leastCost, type Refusal } from './course.ts'
import { Mouse } from './mouse.ts'
import {
  type Ending,
  MAX_RECORD_LENGTH,
  MAX_RECORD_STEPS,
  type RunEvent,
  type RunRecord,
  readEvents,
  stepsIn,
} from './record.ts'

export type RunOutcome = 'solved' | 'unsolved' | 'illegal' | 'failed' | 'timed-out'

export interface Verdict {
  readonly outcome: RunOutcome
  /** The rule that an illegal run broke, as a sentence. */
  readonly fault: string | null
  /** The squares that the mouse went. */
  readonly moves: number
  readonly turns: number
  readonly crashes: number
  /** The score of mms. Null for a search, which drives no mouse. */
  readonly score: number | null
  readonly visits: number
  /** Of the trail that it answered with, if that is a right one. */
  readonly steps: number | null
  readonly cost: number | null
  /** Whether that trail, or else the mouse's best way, is a cheapest one. Null if it has neither. */
  readonly cheapest: boolean | null
}

/** The outcome of a run that neither solved the maze nor broke a rule. */
const OUTCOMES: Record<Ending, RunOutcome> = {
  judged: 'unsolved',
  'at-goal': 'unsolved',
  exited: 'unsolved',
  'command-limit': 'unsolved',
  diagonal: 'unsolved',
  'time-limit': 'timed-out',
  crashed: 'failed',
  flooded: 'failed',
  'not-started': 'failed',
}

export interface CheckOptions {
  /** Goals beside the puzzle's own. */
  readonly goals?: readonly Position[]
  /** Told of each event in turn, with the mouse as it was before and after. A move is a straight line between the two. */
  readonly onEvent?: (event: RunEvent, before: Pose, after: Pose) => void
}

/** Plays a record through by the rules. It trusts nothing in the record but how the program ended. */
export function checkRun(
  puzzle: Puzzle,
  record: RunRecord,
  { goals, onEvent }: CheckOptions = {},
): { readonly ok: true; readonly verdict: Verdict } | Refusal {
  const tooLong: Refusal = { ok: false, message: 'The record of this run is too long.' }
  const damaged: Refusal = { ok: false, message: 'The record of this run is damaged.' }
  if (record.events.length > MAX_RECORD_LENGTH) return tooLong
  const events = readEvents(record)
  if (!events) return damaged
  if (events.reduce((steps, event) => steps + stepsIn(event), 0) > MAX_RECORD_STEPS) return tooLong
  const course = courseOf(puzzle, { isThinWalled: record.isThinWalled, goals })
  if (!course.ok) return course

  const judge = new Judge(course)
  for (const event of events) {
    if (judge.isOver || isOffTheMaze(event, course.maze)) return damaged
    const before = judge.mouse.pose
    judge.apply(event)
    onEvent?.(event, before, judge.mouse.pose)
  }
  return { ok: true, verdict: judge.verdict(record.ending) }
}

/** Such an event is never recorded. A visit outside the maze is, since it breaks a rule. */
export function isOffTheMaze(event: RunEvent, maze: Maze): boolean {
  return 'cell' in event && event.kind !== 'visit' && !maze.inMaze(event.cell)
}

/** The place in a trail of the first cell that is not the start, or no legal step from the one before. Else -1. */
export function firstWrongStep({ maze, start }: Course, cells: readonly Position[]): number {
  return cells.findIndex((cell, step) =>
    step === 0
      ? !Position.equals(cell, start)
      : !maze.isPassable(cell.x, cell.y) || !Position.isAdjacent(cells[step - 1], cell),
  )
}

/** The rules of a run, an event at a time. A live run and a record go through the same ones. */
export class Judge {
  readonly mouse: Mouse
  private readonly course: Course
  private fault: string | null = null
  private visits = 0
  private isSearch = false
  private isAnswered = false
  private trail: readonly Position[] | null = null

  constructor(course: Course) {
    this.course = course
    this.mouse = new Mouse(course)
  }

  /** An answer ends a run, and so does a broken rule. */
  get isOver(): boolean {
    return this.isAnswered || this.fault !== null
  }

  /** A program that reads the whole maze is a search from then on, unless it drives the mouse. */
  noteMazeRead(): void {
    this.isSearch = true
  }

  apply(event: RunEvent): void {
    const { mouse } = this
    switch (event.kind) {
      case 'move':
        if (mouse.clearAhead(event.halfSteps) === event.halfSteps) mouse.move(event.halfSteps)
        else this.fault = `The mouse walks through a wall, from ${nameCell(mouse.pose.position)}.`
        break
      case 'turn-left':
        mouse.turnTo(Direction.getCounterClockwise(mouse.heading))
        break
      case 'turn-right':
        mouse.turnTo(Direction.getClockwise(mouse.heading))
        break
      case 'crash':
        mouse.crashes++
        break
      case 'reset':
        mouse.reset()
        break
      case 'add':
        this.isSearch = true
        break
      case 'visit': {
        const blocked = this.whyBlocked(event.cell)
        this.isSearch = true
        this.visits++
        if (blocked) this.fault = `It visits ${blocked}.`
        break
      }
      case 'trail':
        this.answer(this.faultOfTrail(event.cells))
        if (!this.fault) this.trail = event.cells
        break
      case 'no-trail':
        this.answer(this.leastCost() === null ? null : 'It says that there is no trail, but there is one.')
        break
    }
  }

  verdict(ending: Ending): Verdict {
    const { mouse, trail, fault, visits } = this
    const { total, score } = mouse.scorecard
    const isDriven = total.distance + total.turns + mouse.crashes > 0
    // A start that is the goal earns nothing for a program that failed, or for a search that gave no answer.
    const isMouse = isDriven || (!this.isSearch && OUTCOMES[ending] === 'unsolved')
    const hasArrived = isMouse && mouse.hasReachedGoal
    const cost = trail?.slice(1).reduce((sum, cell) => sum + this.course.maze.getCostFor(cell), 0) ?? null
    const mouseWasCheapest = hasArrived && !fault ? mouse.tookCheapestTrail() : null
    return {
      outcome: fault ? 'illegal' : this.isAnswered || hasArrived ? 'solved' : OUTCOMES[ending],
      fault,
      moves: total.distance,
      turns: total.turns,
      crashes: mouse.crashes,
      score: this.isSearch && !isDriven ? null : score,
      visits,
      steps: trail && trail.length - 1,
      cost,
      cheapest: trail ? cost === this.leastCost() : mouseWasCheapest,
    }
  }

  private answer(fault: string | null): void {
    this.isSearch = true
    this.isAnswered = true
    this.fault = fault
  }

  private faultOfTrail(cells: readonly Position[]): string | null {
    const { start, goals } = this.course
    if (cells.length === 0) return 'Its trail is not a list of cells, with a whole X and Y for each.'
    const step = firstWrongStep(this.course, cells)
    if (step === 0) return `Its trail begins at ${nameCell(cells[0])}, but the start is ${nameCell(start)}.`
    if (step > 0) {
      const [from, to] = [cells[step - 1], cells[step]]
      const blocked = this.whyBlocked(to)
      if (blocked) return `Step ${step} of its trail walks into ${blocked}.`
      return `Step ${step} of its trail goes from ${nameCell(from)} to ${nameCell(to)}, which is not a neighbour.`
    }
    const end = cells[cells.length - 1]
    if (goals.some((goal) => Position.equals(goal, end))) return null
    return `Its trail ends at ${nameCell(end)}, but the goal is ${nameCell(goals[0])}.`
  }

  private whyBlocked(cell: Position): string | null {
    const { maze } = this.course
    if (!maze.inMaze(cell)) return `${nameCell(cell)}, which is outside the maze`
    return maze.getStateFor(cell) === 'CLOSED' ? `a wall at ${nameCell(cell)}` : null
  }

  private leastCost(): number | null {
    const { maze, start, goals } = this.course
    return leastCost(maze, start, goals)
  }
}
