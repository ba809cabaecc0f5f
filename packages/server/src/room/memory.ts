import type { Size } from '@mazemates/model/maze'
import { refuse } from '@mazemates/protocol/answer'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { submissionsOf } from '@mazemates/protocol/watch/submissions'
import { Refused } from '../errors.ts'
import { bytesOfLessons, isLesson, withLesson } from '../lessons/kept-lessons.ts'
import type { Runs } from '../race/run-tracker.ts'
import type { Change, RoomFacts } from './command.ts'

export const MB = 1_000_000
/** What an empty room weighs, with its parts and its records. */
const ROOM_BYTES = 50_000
/** A cell index and a time, and the same again for what a racer in fog has seen. */
const BYTES_A_STEP = 32
/** A pupil's work on one exercise: a few small mazes and answers. */
const BYTES_OF_WORK = 1000
/** The last tenth of the server's budget is kept for small rooms, so that big ones cannot shut a class out. */
const SHARE_FOR_BIG_ROOMS = 0.9
const SMALL_ROOM_BYTES = MB

const ROOM_FULL = refuse('too-big', 'That maze needs more memory than this server gives a room. Try a smaller one.')
const SERVER_FULL = refuse('too-many', 'The server has no memory to spare for a maze this big. Try again later.')

/** A byte a cell for the walls and for each layer, and a bit for the packed copy. */
function bytesOfMaze({ width, height }: Size, layers: number): number {
  return width * height * (1.125 + layers)
}

/** Whether a change may be so big that its memory must be set aside first. */
export function needsReserve({ events = [], entries = [] }: Change): boolean {
  const bringsMaze = events.some(({ type }) => ['maze-replaced', 'race-started', 'submission-added'].includes(type))
  return bringsMaze || entries.some(isLesson)
}

/** What a room holds apart from its undo steps, once this change has been applied. */
export function bytesAfter(
  { state, records }: Pick<RoomFacts, 'state' | 'records'>,
  runs: Runs,
  { events = [], entries = [] }: Change = {},
): number {
  const packed = (maze: PackedPuzzle): number => bytesOfMaze(maze, Object.keys(maze.layers ?? {}).length)
  const [builtMaze, raceMaze] = [state.built.puzzle.maze, runs.lastRound?.maze.puzzle.maze]
  let built = bytesOfMaze(builtMaze, builtMaze.layers.count)
  let race = raceMaze ? bytesOfMaze(raceMaze, raceMaze.layers.count) : 0
  let submissions = submissionsOf(state.watch)
  for (const event of events) {
    if (event.type === 'submission-added') submissions = [...submissions, event.submission]
    if (event.type === 'submissions-removed')
      submissions = submissions.filter(({ id }) => !event.submissions.includes(id))
    if (event.type === 'maze-replaced') built = packed(event.maze)
    if (event.type === 'race-started') race = packed(event.round.maze)
  }
  const steps = [...runs.bySeat.values()].reduce((sum, { cells }) => sum + cells.length, 0)
  const programs = submissions.reduce((sum, { bytes }) => sum + bytes, 0)
  const lessons = entries.filter(isLesson).reduce((kept, { lesson }) => withLesson(kept, lesson), records.lessons)
  const work = records.work.length * BYTES_OF_WORK
  return ROOM_BYTES + built + race + programs + bytesOfLessons(lessons) + work + steps * BYTES_A_STEP
}

/** Shares the server's memory out among its rooms, by their ids. The figures are estimates from what each holds. */
export class MemoryBudget {
  total = 0
  private readonly held = new Map<string, number>()

  constructor(
    private readonly roomBytes: number,
    private readonly serverBytes: number,
    /** Frees some memory that other rooms can spare. Returns false if there is none. */
    private readonly freeSome: () => boolean,
  ) {}

  /** The most that this room could hold now. */
  allowanceOf(room: string): number {
    const others = this.total - (this.held.get(room) ?? 0)
    const small = Math.min(SMALL_ROOM_BYTES, this.serverBytes - others)
    return Math.min(this.roomBytes, Math.max(small, SHARE_FOR_BIG_ROOMS * this.serverBytes - others))
  }

  /** Sets these bytes aside for the room, or throws a refusal. A room may always keep what it has. */
  reserve(room: string, bytes: number): void {
    if (bytes <= (this.held.get(room) ?? 0)) return
    if (bytes > this.roomBytes) throw new Refused(ROOM_FULL)
    while (bytes > this.allowanceOf(room)) if (!this.freeSome()) throw new Refused(SERVER_FULL)
    this.note(room, bytes)
  }

  note(room: string, bytes: number): void {
    this.total += bytes - (this.held.get(room) ?? 0)
    if (bytes > 0) this.held.set(room, bytes)
    else this.held.delete(room)
  }
}
