import { distancesFrom, farthestCell } from '../analysis/distances.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'
import type { Random } from '../random.ts'

export const GOAL_RULE_NAMES = ['random', 'corner', 'farthest'] as const
export type GoalRuleName = (typeof GOAL_RULE_NAMES)[number]

interface GoalRule {
  readonly label: string
  /** The goal's cell, in a maze whose open cells are all connected. */
  choose(maze: Maze, start: Position, random: Random): number
}

/** Where an experiment puts the goal. No rule reads costs, so a maze has the same goal with terrain and without. */
export const GOAL_RULES: Record<GoalRuleName, GoalRule> = {
  random: { label: 'Random', choose: anyOtherOpenCell },
  corner: { label: 'Far corner', choose: nearestToFarCorner },
  farthest: { label: 'Farthest', choose: (maze, start) => farthestCell(distancesFrom(maze, start)) },
}

function anyOtherOpenCell(maze: Maze, start: Position, random: Random): number {
  const startCell = maze.indexOf(start)
  if (maze.count('OPEN') === 1) return startCell
  let cell: number
  do cell = random.below(maze.cells.length)
  while (cell === startCell || !maze.isPassableAt(cell))
  return cell
}

/** The bottom right corner itself is often a wall. */
function nearestToFarCorner(maze: Maze, start: Position): number {
  const { grid } = maze
  const corner = grid.cellCount - 1
  let nearest = maze.indexOf(start)
  for (let cell = 0; cell <= corner; cell++) {
    if (maze.isPassableAt(cell) && grid.distance(cell, corner) < grid.distance(nearest, corner)) nearest = cell
  }
  return nearest
}
