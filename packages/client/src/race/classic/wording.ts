import type { RunStyle } from '@mazemates/model/race/style'
import { describeShape } from '@mazemates/model/shapes/shape'
import { counted } from '@mazemates/model/words'
import type { RaceSetup, Round, RoundResults } from '@mazemates/protocol/race/state'

const STYLES: Record<RunStyle, string> = {
  'straight-there': 'went straight there, as if the way were drawn on the floor.',
  'depth-first': 'searched like depth-first: down each way to its end, then back to the last fork.',
  'wall-follower': 'searched like a wall follower: one hand on the hedge at every fork.',
  greedy: 'searched like greedy best-first: always the way that points at the goal.',
}

export function describeTask({ fog, maze }: Round): string {
  if (fog) return 'find the star in the fog'
  return maze.puzzle.maze.hasTerrain() ? 'race to the star. Terrain is slow' : 'race to the star'
}

export function describeCourse({ maze, difficulty, terrain, shape, fog }: RaceSetup): string {
  const fresh = `A new ${difficulty} maze${terrain ? ' with terrain' : ''}${shape ? ` ${describeShape(shape)}` : ''}`
  const course = { fresh, same: 'The same maze', built: 'The maze from Build' }[maze]
  return fog ? `${course}, in fog` : course
}

export function describeBestTrail({ shortest, cheapest }: RoundResults): string {
  return cheapest === undefined ? `shortest trail ${counted(shortest, 'step')}` : `cheapest trail costs ${cheapest}`
}

export function describeStyle(who: string, style: RunStyle | null): string {
  return `${who} ${style ? STYLES[style] : 'passed too few forks to show a way of searching.'}`
}
