import { Random } from '@mazemates/model/random'
import { CORNERS } from '@mazemates/model/rounds/arena/arena'
import type { Racer } from '@mazemates/model/rounds/round-kind'
import { fittingSize } from '@mazemates/model/shapes/shape'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { sitsOut } from '@mazemates/protocol/features'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Seat } from '@mazemates/protocol/people/seat'
import { type PackedRound, type RaceSetup, rulesOf } from '@mazemates/protocol/race/state'
import type { SeatingFacts } from '../people/new-seat.ts'
import { NO_GOAL, NO_START, packAhead, packedMaze } from '../room/packed-maze.ts'
import { fillersFor } from './fillers.ts'
import type { Runs } from './run-tracker.ts'

export interface RaceFacts extends SeatingFacts {
  readonly runs: Runs
}

interface RoundOptions {
  /** Replaces the limit of a kind that has its own. */
  readonly limitSeconds?: number
  readonly inMatch?: boolean
}

interface Course {
  readonly ok: true
  readonly maze: PackedPuzzle
  readonly builtId: number | null
}

export function asRacer({ id, bot }: Seat): Racer {
  return { seat: id, isBot: bot !== null }
}

async function builtCourse({ state: { built }, jobs }: RaceFacts): Promise<Course | Refusal> {
  const maze = await packAhead(built, jobs)
  if (!maze.start) return NO_START
  if (!maze.goal) return NO_GOAL
  const steps = await jobs.run('stepsToGoal', { maze }, maze)
  if (steps < 0) return refuse('no-trail', 'Nobody could finish: the goal is walled off from the start.')
  if (steps === 0) return refuse('no-trail', 'There is nothing to race: the start is on the goal.')
  return { ok: true, maze, builtId: built.id }
}

async function courseFor(room: RaceFacts, setup: RaceSetup, racerCount: number): Promise<Course | Refusal> {
  const { kind, maze, difficulty, terrain, shape } = setup
  const rules = rulesOf(setup)
  if (maze === 'built' && rules.takesBuiltMaze) return builtCourse(room)
  const last = room.runs.lastRound
  if (maze === 'same' && last?.kind === kind) return { ok: true, maze: packedMaze(last.maze), builtId: last.builtId }
  const options = { difficulty, terrain, racerCount, seed: room.newSeed() }
  if (kind !== 'classic' || !shape) return { ok: true, maze: packPuzzle(rules.makePuzzle(options)), builtId: null }
  // A long word makes a big maze.
  const shaped = await room.jobs.run('shapedRaceMaze', { ...options, shape }, fittingSize(shape))
  return { ok: true, maze: shaped, builtId: null }
}

/** The events that start a round. Its maze is made only now, so nobody can have seen a fresh one. */
export async function startRound(
  room: RaceFacts,
  setup: RaceSetup,
  entrants: readonly Seat[],
  { limitSeconds, inMatch }: RoundOptions = {},
): Promise<{ ok: true; racers: readonly number[]; events: RoomEvent[] } | Refusal> {
  if (entrants.length === 0) return refuse('not-ready', 'Nobody is ready yet.')
  const rules = rulesOf(setup)
  // A match keeps its fillers through a Classic round, or they would lose their place in the table.
  const leastRacers = inMatch ? CORNERS.length : rules.leastRacers
  const filled = fillersFor(room, Math.max(0, leastRacers - entrants.length))
  if (!filled.ok) return filled
  const racers = [...entrants, ...filled.fillers]
  const course = await courseFor(room, setup, racers.length)
  if (!course.ok) return course
  const { seats, race } = room.state
  const startsAt = Math.ceil(room.clock.now()) + (rules.preparingMs ?? 0) + rules.countdownMs
  const limitMs = limitSeconds ? limitSeconds * 1000 : (rules.limitMs ?? setup.limitSeconds * 1000)
  const dealt = rules.deal?.(unpackPuzzle(course.maze), racers.map(asRacer), new Random(room.newSeed()))
  const round: PackedRound = {
    number: race.roundsPlayed + 1,
    kind: setup.kind,
    ...(inMatch && { inMatch }),
    mazeId: Math.min(0, room.runs.lastRound?.maze.id ?? 0) - 1,
    maze: course.maze,
    builtId: course.builtId,
    fog: setup.fog && rules.takesFog,
    masked: false,
    racers: racers.map(({ id }) => id),
    startsAt,
    endsAt: startsAt + limitMs,
    finishes: [],
    progress: dealt?.progress ?? {},
    items: dealt?.items ?? {},
    results: null,
  }
  const events: RoomEvent[] = [...filled.events, { type: 'race-started', round }]
  // Starting clears everyone's Ready. Those who sit this round out keep theirs, since they are not told of the start.
  for (const { id, missing } of seats) {
    const staysReady = race.ready.includes(id) && sitsOut(missing, round)
    if (staysReady) events.push({ type: 'ready-changed', seat: id, ready: true })
  }
  // The choice of `same` lasts for one round. Otherwise every later round would be on this maze too.
  if (setup.maze === 'same') {
    events.push({ type: 'race-setup-changed', changes: { maze: course.builtId === null ? 'fresh' : 'built' } })
  }
  return { ok: true, racers: round.racers, events }
}
