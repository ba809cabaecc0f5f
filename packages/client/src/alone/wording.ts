import type { Course } from '@mazemates/model/alone/course'
import type { Medal } from '@mazemates/model/alone/medals'
import { counted, formatCount } from '@mazemates/model/words'
import { isolate } from '../ui/words.ts'
import type { Racer } from './racers.ts'

export const MEDAL_NAMES: Record<Medal, string> = { gold: 'Gold', silver: 'Silver', bronze: 'Bronze' }

/** What to do, in a line. */
export function describeCourse({ puzzle, fog }: Course): string {
  if (fog) return 'Find the star in the fog.'
  return puzzle.maze.hasTerrain() ? 'Find the cheapest way. Mud costs more.' : 'Find the shortest way to the star.'
}

/** "42 steps", or on terrain "Cost 42". */
export function describeCost({ puzzle }: Course, cost: number): string {
  return puzzle.maze.hasTerrain() ? `Cost ${formatCount(cost)}` : counted(cost, 'step')
}

/** How a run's cost compares with that of a cheapest trail. */
export function describeTrail(course: Course, cost: number, cheapest: number): string {
  const best = course.puzzle.maze.hasTerrain() ? 'cheapest' : 'shortest'
  const mine = describeCost(course, cost)
  return cost === cheapest ? `${mine}: the ${best} trail!` : `${mine}. The ${best} trail is ${formatCount(cheapest)}.`
}

/** Who won, of a run with this time and a ghost. */
export function describeRace(time: number, { id, name, run }: Racer): string {
  const gap = `${(Math.abs(time - run.time) / 1000).toFixed(2)} s`
  if (id === 'best') {
    if (time === run.time) return 'As fast as your best.'
    return time < run.time ? `A new best, by ${gap}!` : `${gap} behind your best.`
  }
  if (time === run.time) return `You tie with ${isolate(name)}!`
  return time < run.time ? `You beat ${isolate(name)} by ${gap}!` : `${isolate(name)} wins by ${gap}.`
}
