import { costsTo, distancesFrom, shortestWays } from '../analysis/distances.ts'
import type { Maze } from '../maze.ts'
import { runSearch } from '../search/searches.ts'
import { type Cells, type Mistake, nameSheetCell, type Rules } from './rules.ts'
import type { OpenSheet } from './sheet.ts'
import type { Slip } from './slips.ts'

/** The steps of a cheapest trail. The narrow band makes sheets alike in difficulty. */
const STEPS = { least: 10, most: 12 }
/** What the best trail with the fewest steps costs over a cheapest one: enough to matter, too little to see unadded. */
const SAVING = { least: 2, most: 6 }

export function costOfCells(maze: Maze, cells: Cells): number {
  return cells.reduce((sum, cell) => sum + maze.costOf(cell), 0)
}

function cheapestFrom({ maze, goal }: OpenSheet, cell: number): Cells {
  return [...(runSearch(maze, maze.positionOf(cell), goal, { search: 'dijkstra' }).trail?.indices() ?? [])].slice(1)
}

function solve(sheet: OpenSheet): Cells {
  return cheapestFrom(sheet, sheet.maze.indexOf(sheet.start))
}

/** The least that any trail with the fewest steps costs. */
function costOfShortest({ maze, start, goal }: OpenSheet): number {
  return shortestWays(maze, maze.indexOf(start)).costs[maze.indexOf(goal)]
}

function isFair(sheet: OpenSheet): boolean {
  const right = solve(sheet)
  if (right.length < STEPS.least || right.length > STEPS.most) return false
  const cost = costOfCells(sheet.maze, right)
  const saving = costOfShortest(sheet) - cost
  // It crosses some terrain too, so keeping to plain floor is no way to find it.
  return saving >= SAVING.least && saving <= SAVING.most && cost > right.length + 1
}

function whyUnfinished({ maze, start, goal }: OpenSheet, cells: Cells): string | null {
  const trail = [maze.indexOf(start), ...cells]
  if (cells.some((cell, place) => maze.grid.distance(cell, trail[place]) !== 1)) {
    return 'Each cell of a trail is beside the one before it.'
  }
  if (new Set(trail).size < trail.length) return 'A trail enters no cell twice.'
  return trail[cells.length] === maze.indexOf(goal) ? null : 'Draw the trail as far as the goal.'
}

function slipOf({ maze, start, goal }: OpenSheet, cells: Cells, right: Cells): Slip {
  if (cells.length === distancesFrom(maze, start)[maze.indexOf(goal)] && cells.length < right.length) {
    return 'fewest-steps'
  }
  const terrainOn = (trail: Cells): number => costOfCells(maze, trail) - trail.length
  return terrainOn(cells) > terrainOn(right) ? 'through-terrain' : 'long-way'
}

/** The first step after which no cheapest trail is left. */
function findMistake(sheet: OpenSheet, cells: Cells): Mistake | null {
  const { maze, start, goal } = sheet
  const costLeft = costsTo(maze, goal)
  const trail = [maze.indexOf(start), ...cells]
  const place = cells.findIndex((cell, before) => maze.costOf(cell) + costLeft[cell] > costLeft[trail[before]])
  if (place < 0) return null
  const right = [...cells.slice(0, place), ...cheapestFrom(sheet, trail[place])]
  return { place, right, slip: slipOf(sheet, cells, right) }
}

/** Draw a cheapest trail. Any of them is right. */
export const cheapestRules: Rules = {
  search: 'dijkstra',
  hasTerrain: true,
  visits: 0,
  isFair,
  solve,
  whyUnfinished,
  findMistake,
  stepOf: ({ maze, start, goal }) => runSearch(maze, start, goal, { search: 'dijkstra' }).state.log.view().length,
  describe: (sheet, cells, { place, right }) =>
    `At step ${place + 1} you went to ${nameSheetCell(sheet, cells[place])}, and your trail costs ${costOfCells(sheet.maze, cells)}. ` +
    `By ${nameSheetCell(sheet, right[place])} it costs ${costOfCells(sheet.maze, right)}.`,
}
