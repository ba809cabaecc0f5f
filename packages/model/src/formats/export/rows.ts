import type { Size } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import { FLOOR_COST } from '../../terrain.ts'
import { gapsInBorder } from '../border.ts'
import { endCostsOf, isGoalOnStart } from '../end-costs.ts'
import {
  COSTS_LABEL,
  END_COST_LABELS,
  GOAL_ON_START_LABEL,
  JSON_FORMAT,
  NO_ENDS_LABEL,
  OPEN_FIELD_LABEL,
  PLAIN_JSON_VERSION,
  TERRAIN_JSON_VERSION,
  TITLE_LABEL,
  WALL_LABEL,
} from '../labels.ts'
import { toText } from '../text.ts'

/** The lines above the rows. A title gets a label, so that it is not read as a row or as a spreadsheet formula. */
function labelsFor(puzzle: Puzzle, title: string): string[] {
  const gapsWouldBecomeEnds = !puzzle.hasExplorer() && !puzzle.getGoal() && gapsInBorder(puzzle.maze)?.length === 2
  return [
    ...(title ? [TITLE_LABEL + title] : []),
    ...(gapsWouldBecomeEnds ? [NO_ENDS_LABEL] : []),
    ...(isGoalOnStart(puzzle) ? [GOAL_ON_START_LABEL] : []),
    ...(puzzle.maze.hasTerrain() ? terrainLabelsFor(puzzle) : []),
  ]
}

function terrainLabelsFor(puzzle: Puzzle): string[] {
  const costs = endCostsOf(puzzle)
  const endsOnTerrain = (['start', 'goal'] as const).filter((end) => costs[end] > FLOOR_COST)
  return [
    COSTS_LABEL,
    ...endsOnTerrain.map((end) => `${END_COST_LABELS[end]} ${costs[end]}`),
    ...(puzzle.maze.isOpenField ? [OPEN_FIELD_LABEL] : []),
  ]
}

export function toTextFile(puzzle: Puzzle, title: string): string {
  return `${[...labelsFor(puzzle, title), toText(puzzle)].join('\n')}\n`
}

/** Comment lines, then 1 for a wall, 0 for floor, S and G. With terrain, # is a wall and a digit is a cost. */
export function toCsv(puzzle: Puzzle, title: string): string {
  const comments = labelsFor(puzzle, title).map((label) => `"# ${label.replaceAll('"', '""')}"`)
  const [wall, floor, legend] = puzzle.maze.hasTerrain() ? ['#', '1', []] : ['1', '0', [`# ${WALL_LABEL}`]]
  const rows = toText(puzzle)
    .split('\n')
    .map((row) => row.replaceAll('#', wall).replaceAll('.', floor).split('').join(','))
  // Without a byte-order mark Excel garbles a title's accents. The rest is ASCII, which programs read best without one.
  return `${title ? '\ufeff' : ''}${[...comments, ...legend, ...rows].join('\r\n')}\r\n`
}

/** A maze as a JSON file holds it. In `rows`, `#` is a wall, a dot is floor and a digit is a cost. */
export interface JsonMaze extends Size {
  readonly start: Position | null
  readonly goal: Position | null
  /** Set in an open field. */
  readonly open?: boolean
  readonly rows: readonly string[]
}

export function toJsonMaze(puzzle: Puzzle): JsonMaze {
  const { maze } = puzzle
  return {
    width: maze.width,
    height: maze.height,
    start: puzzle.getExplorerPosition(),
    goal: puzzle.getGoal(),
    ...(maze.isOpenField && { open: true }),
    rows: toText(Puzzle.of(maze)).split('\n'),
  }
}

export function toJson(puzzle: Puzzle, title: string): string {
  const { maze } = puzzle
  const file = {
    format: JSON_FORMAT,
    version: maze.hasTerrain() || maze.isOpenField ? TERRAIN_JSON_VERSION : PLAIN_JSON_VERSION,
    title: title || null,
    ...toJsonMaze(puzzle),
  }
  return `${JSON.stringify(file, null, 2)}\n`
}
