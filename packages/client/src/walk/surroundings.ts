import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { type Pose, stepFrom } from '@mazemates/model/step'
import { FLOOR_COST, nameOfCost } from '@mazemates/model/terrain'

/** Where an explorer stands, and what its player can see of the maze. */
export interface Surroundings extends Pose {
  readonly maze: Maze
  readonly onGoal: boolean
  /** How long a step onto plain floor takes, if that is not `FLOOR_MS`. */
  readonly floorMs?: number
  /** In fog, the cells that the player has seen. The server sends a few more, which steering must not give away. */
  readonly seen?: { has(cell: number): boolean }
}

/** How long a step this way takes. It is 0 if a wall or an unseen cell lies that way. */
export function stepMs(
  { maze, seen, position, floorMs }: Surroundings,
  way: Direction,
  from: Position = position,
): number {
  const step = stepFrom(maze, { position: from, heading: way }, way, floorMs)
  return !seen || seen.has(maze.indexOf(step.position)) ? step.ms : 0
}

export function canGo(around: Surroundings, way: Direction, from?: Position): boolean {
  return stepMs(around, way, from) > 0
}

function openWays(around: Surroundings): Direction[] {
  return DIRECTIONS.filter((way) => canGo(around, way))
}

/** Whether the explorer could turn this way at one of the next `cells` cells straight ahead. */
export function opensAhead(around: Surroundings, way: Direction, cells: number): boolean {
  let cell = around.position
  for (let taken = 0; taken < cells && canGo(around, around.heading, cell); taken++) {
    cell = Direction.getNeighbor(around.heading, cell)
    if (canGo(around, way, cell)) return true
  }
  return false
}

/** The direction in which the corridor continues, even round a bend. Null at a junction, a dead end or the goal. */
export function wayOnward(around: Surroundings): Direction | null {
  if (around.onGoal) return null
  const back = Direction.getOpposite(around.heading)
  const ways = openWays(around).filter((way) => way !== back)
  if (ways.length === 1) return ways[0]
  // An open field or an imported maze has wide halls. There, only a side that was closed one step back makes a junction.
  const behind = Direction.getNeighbor(back, around.position)
  const inHall = ways.every((way) => way === around.heading || canGo(around, way, behind))
  // With room to go round, costlier ground is a choice too.
  const isCostlier = costAhead(around, around.heading) > around.maze.getCostFor(around.position)
  return inHall && ways.includes(around.heading) && !isCostlier ? around.heading : null
}

function costAhead({ maze, position }: Surroundings, way: Direction): number {
  return maze.getCostFor(Direction.getNeighbor(way, position))
}

/** Such as " (mud, cost 4)". Plain floor gets no words. */
function terrainNote(cost: number): string {
  if (cost === FLOOR_COST) return ''
  const name = nameOfCost(cost)
  return name ? ` (${name.toLowerCase()}, cost ${cost})` : ` (cost ${cost})`
}

/** The open directions and the explorer's place, in words for a screen reader. */
export function describeSurroundings(around: Surroundings): string {
  const { maze, position, heading, onGoal } = around
  const ways = openWays(around)
    .map((way) => way.toLowerCase() + terrainNote(costAhead(around, way)))
    .join(', ')
  const cell = `${position.x}, ${position.y}${terrainNote(maze.getCostFor(position))}`
  const place = `${onGoal ? 'On the goal' : 'At'} ${cell}, facing ${heading.toLowerCase()}.`
  return `${ways ? `Open: ${ways}.` : 'No way is open.'} ${place}`
}
