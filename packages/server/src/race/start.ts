import { racePuzzle } from '@mazemates/model/race/race-puzzle'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { type PackedPuzzle, packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { RaceEvent } from '@mazemates/protocol/race/events'
import { COUNTDOWN_MS, type RaceSetup } from '@mazemates/protocol/race/state'
import { NO_GOAL, NO_START } from '../room/missing-ends.ts'
import { packedMaze } from '../room/packed-maze.ts'
import type { Room } from '../room/room.ts'

interface Course {
  readonly ok: true
  readonly maze: PackedPuzzle
  readonly builtId: number | null
}

async function builtCourse({ state: { built }, services }: Room): Promise<Course | Refusal> {
  const maze = packedMaze(built)
  if (!maze.start) return NO_START
  if (!maze.goal) return NO_GOAL
  const steps = await services.jobs.run('stepsToGoal', { maze }, maze)
  if (steps < 0) return refuse('no-trail', 'Nobody could finish: the goal is walled off from the start.')
  if (steps === 0) return refuse('no-trail', 'There is nothing to race: the start is on the goal.')
  return { ok: true, maze, builtId: built.id }
}

async function courseFor(room: Room, { maze, difficulty }: RaceSetup): Promise<Course | Refusal> {
  if (maze === 'built') return builtCourse(room)
  const last = room.referee.lastRound
  if (maze === 'same' && last) return { ok: true, maze: packedMaze(last.maze), builtId: last.builtId }
  return { ok: true, maze: packPuzzle(racePuzzle({ difficulty, seed: room.services.newSeed() })), builtId: null }
}

/** The event that starts a round. Its maze is made only now, so nobody can have seen a fresh one. */
export async function startRound(
  room: Room,
  setup: RaceSetup,
  racers: readonly Seat[],
): Promise<{ ok: true; events: RaceEvent[] } | Refusal> {
  if (racers.length === 0) return refuse('not-ready', 'Nobody is ready yet.')
  const course = await courseFor(room, setup)
  if (!course.ok) return course
  const startsAt = Math.ceil(room.services.clock.now()) + COUNTDOWN_MS
  const round = {
    number: room.state.race.roundsPlayed + 1,
    mazeId: Math.min(0, room.referee.lastRound?.maze.id ?? 0) - 1,
    maze: course.maze,
    builtId: course.builtId,
    fog: setup.fog,
    masked: false,
    racers: racers.map(({ id }) => id),
    startsAt,
    endsAt: startsAt + setup.limitSeconds * 1000,
    finishes: [],
    results: null,
  }
  const events: RaceEvent[] = [{ type: 'race-started', round }]
  // Asking for the same maze holds for one round, or every later rematch would be on it too.
  if (setup.maze === 'same') {
    events.push({ type: 'race-setup-changed', changes: { maze: course.builtId === null ? 'fresh' : 'built' } })
  }
  return { ok: true, events }
}
