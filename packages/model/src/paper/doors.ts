import { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import type { Ground } from './ground.ts'

const WAYS: readonly Position[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
]

/** A gap in the outer wall, beside the start or the goal. */
export interface Door {
  readonly end: Position
  /** One step from the end towards the outside. */
  readonly way: Position
  /** The closed cells whose wall is left out. They may lie just beyond the maze. */
  readonly gap: readonly Position[]
}

export interface Doors {
  readonly entrance: Door | null
  readonly exit: Door | null
}

/** An end has a door if only one wall lies between it and the outside. */
export function findDoors(puzzle: Puzzle, ground: Ground): Doors {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  const entrance = start && doorsAt(ground, start, goal ?? start)[0]
  const exits = goal ? doorsAt(ground, goal, start ?? goal) : []
  // Two gaps side by side would be one wide gap.
  const exit = exits.find(({ gap }) => !entrance || Position.distance(gap[0], entrance.gap[0]) > 1)
  return { entrance: entrance ?? null, exit: exit ?? null }
}

/** Best first: a door faces away from the other end, and up or down rather than sideways. */
function doorsAt(ground: Ground, end: Position, other: Position): Door[] {
  const outwards = ({ way }: Door): number => way.x * (end.x - other.x) + 2 * way.y * (end.y - other.y)
  return WAYS.flatMap((way) => doorAt(ground, end, way) ?? []).sort((a, b) => outwards(b) - outwards(a))
}

function doorAt(ground: Ground, end: Position, way: Position): Door | null {
  const wall = plus(end, way)
  const sides = WAYS.filter((side) => side.x * way.x + side.y * way.y === 0)
  if (!sides.every((side) => ground.patchTowards(wall, plus(way, side)) === 'outside')) return null
  // An end in a gap of the maze's own border needs no door posts beyond that border.
  const isInBorder =
    !ground.maze.inMaze(wall) &&
    sides.every((side) => ground.patchTowards(plus(end, side), plus(way, side)) === 'outside')
  return { end, way, gap: [wall, ...(isInBorder ? sides.map((side) => plus(wall, side)) : [])] }
}

function plus(a: Position, b: Position): Position {
  return { x: a.x + b.x, y: a.y + b.y }
}
