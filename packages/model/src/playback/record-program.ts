import { Direction } from '../direction.ts'
import { NO_CELL } from '../grid.ts'
import type { Maze } from '../maze.ts'
import { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { type Course, courseOf, type Refusal } from '../solvers/course.ts'
import { checkRun, firstWrongStep, type Verdict } from '../solvers/judge.ts'
import { Mouse } from '../solvers/mouse.ts'
import type { RunEvent, RunRecord } from '../solvers/record.ts'
import type { Pose } from '../step.ts'
import { StrokeLog } from './drawing.ts'
import { bestWalk, type MouseTrack } from './mouse-track.ts'
import { pseudocode } from './pseudocode.ts'
import { createRecording, type Fault, type Recording } from './recording.ts'
import { StepLog } from './step-log.ts'

/** What someone's program did, and the goals that it was set beside the puzzle's own. */
export interface ProgramRun {
  readonly record: RunRecord
  readonly goals: readonly Position[]
}

/** We cannot see a program's code, so these lines say what it did. */
const { lines, line } = pseudocode({
  begin: ['begins'],
  stand: ['begins on', 'visit'],
  explore: ['moves on to', 'visit'],
  move: ['moves to'],
  'turn-left': ['turns left on'],
  'turn-right': ['turns right on'],
  crash: ['crashes into a wall from'],
  reset: ['is put back on'],
  add: ['adds', 'wait'],
  visit: ['visits', 'visit'],
  draw: ['draws'],
  idle: ['waits for our search'],
  end: ['ends'],
})

const MOUSE_EVENTS: ReadonlySet<RunEvent['kind']> = new Set(['move', 'turn-left', 'turn-right', 'crash', 'reset'])

interface Played {
  readonly event: RunEvent
  readonly before: Pose
  readonly after: Pose
}

/**
 * Checks a run by the rules, and makes a recording of it as far as its first fault.
 * With `pace`, the steps at which another recording makes its visits, a search waits so as to make each of its own then.
 */
export function recordProgram(
  puzzle: Puzzle,
  { record, goals }: ProgramRun,
  pace: readonly number[] = [],
): { readonly ok: true; readonly recording: Recording; readonly verdict: Verdict; readonly course: Course } | Refusal {
  const played: Played[] = []
  const checked = checkRun(puzzle, record, {
    goals,
    onEvent: (event, before, after) => void played.push({ event, before, after }),
  })
  if (!checked.ok) return checked
  const { verdict } = checked
  const course = courseOf(puzzle, { isThinWalled: record.isThinWalled, goals }) as Course
  const { maze } = course

  const kinds = new Set(played.map(({ event }) => event.kind))
  const hasMouse = [...kinds].some((kind) => MOUSE_EVENTS.has(kind))
  const recorder = new Recorder(course, { hasMouse, isSearch: kinds.has('add') || kinds.has('visit'), pace })
  // A fault ends a run, so it is in the last event.
  const faulty = verdict.fault ? played.pop() : undefined
  for (const each of played) recorder.play(each)
  recorder.log.note(line.end, NO_CELL)

  const mouse = hasMouse ? recorder.track() : null
  const answer = played.at(-1)?.event
  const goalCells = new Set(course.goals.map((goal) => maze.indexOf(goal)))
  const walked = mouse && verdict.outcome === 'solved' ? bestWalk(mouse, goalCells) : null
  const recording = createRecording({
    width: maze.width,
    height: maze.height,
    pseudocode: lines,
    container: null,
    cells: maze.unmarkedCells(),
    steps: recorder.log.view(),
    cameFrom: null,
    trail: answer?.kind === 'trail' ? indicesOf(maze, answer.cells) : walked,
    program: {
      isThinWalled: course.squares.isThinWalled,
      strokes: recorder.strokes.finish(),
      mouse,
      fault: faulty ? faultIn(course, faulty) : null,
    },
  })
  return { ok: true, recording, verdict, course }
}

function indicesOf(maze: Maze, cells: readonly Position[]): Int32Array {
  return Int32Array.from(cells, (cell) => maze.indexOf(cell))
}

function faultIn(course: Course, { event, before }: Played): Fault {
  const trail = new Int32Array(0)
  if (event.kind === 'visit') return { in: 'visit', cell: event.cell, trail }
  if (event.kind === 'move') return { in: 'move', cell: before.position, trail }
  if (event.kind !== 'trail') return { in: 'answer', cell: null, trail }
  const { cells } = event
  const wrong = firstWrongStep(course, cells)
  return {
    in: 'answer',
    cell: cells.at(wrong) ?? null,
    trail: indicesOf(course.maze, wrong < 0 ? cells : cells.slice(0, wrong)),
  }
}

interface Manner {
  readonly hasMouse: boolean
  /** A search says what it visits. A mouse that does not has visited the cells that it stood on. */
  readonly isSearch: boolean
  readonly pace: readonly number[]
}

/** Turns a run's events into steps. What the program draws shows with the step before, and takes none of its own. */
class Recorder {
  readonly log = new StepLog()
  readonly strokes: StrokeLog
  private readonly maze: Maze
  private readonly walk: { cells: number[]; arrivals: number[]; headings: Direction[]; turns: number[] }
  private readonly crashes = new Map<string, MouseTrack['crashes'][number]>()
  private readonly bumps: number[] = []
  private readonly stoodOn = new Set<number>()
  private visits = 0

  constructor(
    course: Course,
    private readonly manner: Manner,
  ) {
    const { position, heading } = new Mouse(course).pose
    const home = course.maze.indexOf(position)
    this.maze = course.maze
    this.strokes = new StrokeLog(course.maze)
    this.walk = { cells: [home], arrivals: [0], headings: [heading], turns: [0] }
    this.stoodOn.add(home)
    if (manner.hasMouse && !manner.isSearch) this.log.note(line.stand, home)
    else this.log.note(line.begin, NO_CELL)
  }

  play({ event, before, after }: Played): void {
    const { log, maze, manner } = this
    const here = maze.indexOf(after.position)
    switch (event.kind) {
      case 'move':
        for (let at = before.position; !Position.equals(at, after.position); ) {
          at = Direction.getNeighbor(after.heading, at)
          const cell = maze.indexOf(at)
          this.arrive(manner.isSearch || this.stoodOn.has(cell) ? line.move : line.explore, cell)
        }
        break
      case 'reset':
        this.arrive(line.reset, here)
        this.face(after.heading)
        break
      case 'turn-left':
      case 'turn-right':
        log.note(line[event.kind], here)
        this.face(after.heading)
        break
      case 'crash': {
        log.note(line.crash, here)
        this.bumps.push(log.length)
        const wall = Direction.getNeighbor(after.heading, after.position)
        const key = `${wall.x},${wall.y}`
        if (!this.crashes.has(key)) this.crashes.set(key, { ...wall, step: log.length })
        break
      }
      case 'visit':
        for (const due = manner.pace[this.visits++] ?? 0; log.length + 1 < due; ) log.note(line.idle, NO_CELL)
        log.note(line.visit, maze.indexOf(event.cell))
        break
      case 'add':
        log.note(line.add, maze.indexOf(event.cell))
        break
      case 'trail':
      case 'no-trail':
        break
      default:
        // A program that only draws would otherwise have nothing to step through.
        if (!manner.hasMouse && !manner.isSearch) log.note(line.draw, NO_CELL)
        this.strokes.note(event, log.length)
    }
  }

  track(): MouseTrack {
    const { cells, arrivals, headings, turns } = this.walk
    return {
      cells: Int32Array.from(cells),
      arrivals: Int32Array.from(arrivals),
      headings,
      turns: Int32Array.from(turns),
      bumps: Int32Array.from(this.bumps),
      crashes: [...this.crashes.values()],
    }
  }

  private arrive(by: number, cell: number): void {
    this.log.note(by, cell)
    this.stoodOn.add(cell)
    this.walk.cells.push(cell)
    this.walk.arrivals.push(this.log.length)
  }

  private face(heading: Direction): void {
    this.walk.headings.push(heading)
    this.walk.turns.push(this.log.length)
  }
}
