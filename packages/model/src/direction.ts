import type { Position } from './position.ts'
import { Random } from './random.ts'

/** Clockwise from north. */
export const DIRECTIONS = ['NORTH', 'EAST', 'SOUTH', 'WEST'] as const
export type Direction = (typeof DIRECTIONS)[number]

const OFFSETS: Record<Direction, Position> = {
  NORTH: { x: 0, y: -1 },
  EAST: { x: 1, y: 0 },
  SOUTH: { x: 0, y: 1 },
  WEST: { x: -1, y: 0 },
}
const ROTATIONS: Record<Direction, number> = { SOUTH: 0, WEST: 90, NORTH: 180, EAST: -90 }
const defaultRandom = new Random()

function turned(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4]
}

export const Direction = {
  NORTH: 'NORTH',
  EAST: 'EAST',
  SOUTH: 'SOUTH',
  WEST: 'WEST',

  getClockwise(direction: Direction): Direction {
    return turned(direction, 1)
  },

  getOpposite(direction: Direction): Direction {
    return turned(direction, 2)
  },

  getCounterClockwise(direction: Direction): Direction {
    return turned(direction, 3)
  },

  getNeighbor(direction: Direction, position: Position): Position {
    const offset = OFFSETS[direction]
    return { x: position.x + offset.x, y: position.y + offset.y }
  },

  /** The direction from a cell to one beside it. */
  between(from: Position, to: Position): Direction {
    if (to.x === from.x) return to.y < from.y ? 'NORTH' : 'SOUTH'
    return to.x < from.x ? 'WEST' : 'EAST'
  },

  /** The degrees to turn a south-facing picture clockwise, so that it faces this way. */
  getRotation(direction: Direction): number {
    return ROTATIONS[direction]
  },

  /** All four, shuffled. Without `random`, calls share one sequence that is the same in every run. */
  randomDirections(random: Random = defaultRandom): Direction[] {
    return random.shuffle([...DIRECTIONS])
  },
} as const
