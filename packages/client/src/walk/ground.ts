import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'
import type { Room } from '@mazemates/sdk/room'

/** Where an explorer stands, and what its player can see of the maze. */
export interface Ground {
  readonly position: Position
  readonly heading: Direction
  readonly onGoal: boolean
  isOpen(cell: Position): boolean
}

/** In fog the server sends cells ahead of sight. They count as closed here, so that steering gives nothing away. */
export function groundOf({ explorer, puzzle, race: { fog } }: Room): Ground | null {
  if (!explorer) return null
  return {
    position: explorer.position,
    heading: explorer.heading,
    onGoal: puzzle.isGoalAt(explorer.position),
    isOpen: (cell: Position): boolean => puzzle.canEnter(cell) && (!fog || fog.seen.has(puzzle.maze.indexOf(cell))),
  }
}

export function canGo(ground: Ground, way: Direction, from: Position = ground.position): boolean {
  return ground.isOpen(Direction.getNeighbor(way, from))
}

function openWays(ground: Ground): Direction[] {
  return DIRECTIONS.filter((way) => canGo(ground, way))
}

/** Whether this way opens within so many cells straight ahead. */
export function opensAhead(ground: Ground, way: Direction, cells: number): boolean {
  let cell = ground.position
  for (let taken = 0; taken < cells && canGo(ground, ground.heading, cell); taken++) {
    cell = Direction.getNeighbor(ground.heading, cell)
    if (canGo(ground, way, cell)) return true
  }
  return false
}

/** Where the corridor goes on, round a bend if need be. Null at a junction, a dead end or the goal. */
export function wayOnward(ground: Ground): Direction | null {
  if (ground.onGoal) return null
  const back = Direction.getOpposite(ground.heading)
  const ways = openWays(ground).filter((way) => way !== back)
  if (ways.length === 1) return ways[0]
  // An imported maze may have halls, where only a new opening at the side makes a junction.
  const behind = Direction.getNeighbor(back, ground.position)
  const inHall = ways.every((way) => way === ground.heading || canGo(ground, way, behind))
  return inHall && ways.includes(ground.heading) ? ground.heading : null
}

/** For a screen reader. */
export function describeGround(ground: Ground): string {
  const { position, heading, onGoal } = ground
  const ways = openWays(ground).join(', ').toLowerCase()
  const place = `${onGoal ? 'On the goal' : 'At'} ${position.x}, ${position.y}, facing ${heading.toLowerCase()}.`
  return `${ways ? `Open: ${ways}.` : 'No way is open.'} ${place}`
}
