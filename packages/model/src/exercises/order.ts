import { runSearch, type SearchName } from '../search/searches.ts'
import { type Cells, nameSheetCell, type Rules, sharedLength } from './rules.ts'
import type { OpenSheet } from './sheet.ts'
import type { Slip } from './slips.ts'
import type { ORDER_SEARCHES } from './task.ts'
import { type Waiting, Working } from './working.ts'

type OrderSearch = (typeof ORDER_SEARCHES)[number]

const VISITS = 8
/** The searches that a pupil might run by mistake. Each must go wrong within the first half of a sheet. */
const LOOKALIKES: Record<OrderSearch, readonly SearchName[]> = {
  dfs: ['bfs'],
  bfs: ['dfs'],
  dijkstra: ['bfs', 'dfs'],
  astar: ['dijkstra', 'greedy'],
}
/** How many cells wait at each visit, summed over a sheet. The narrow band makes sheets alike in difficulty. */
const CHOICES = { least: 26, most: 30 }
/** An answer that follows the other container for this many cells past a mistake was worked with that container. */
const TELLING_RUN = 3

function visitsOf({ maze, start, goal, visits }: OpenSheet, search: SearchName): Cells {
  return [...runSearch(maze, start, goal, { search }).order.subarray(1, visits + 1)]
}

function isFair(search: OrderSearch, sheet: OpenSheet): boolean {
  const right = visitsOf(sheet, search)
  if (right.length < sheet.visits) return false
  if (LOOKALIKES[search].some((other) => sharedLength(right, visitsOf(sheet, other)) >= sheet.visits / 2)) return false
  // At least once the search must leave off, and take up a cell that it passed earlier.
  if (right.every((cell, place) => place === 0 || sheet.maze.grid.distance(cell, right[place - 1]) === 1)) return false
  const working = new Working(sheet, search)
  const choices = right.flatMap((_, place) => working.waitingAfter(place + 1))
  return choices.length >= CHOICES.least && choices.length <= CHOICES.most
}

function slipInHeap(search: OrderSearch, chosen: Waiting, waiting: readonly Waiting[]): Slip {
  const hasLeast = (score: 'g' | 'h' | 'steps'): boolean =>
    waiting.every((other) => Number(chosen[score]) <= Number(other[score]))
  if (chosen.priority === waiting[0].priority) return 'tie'
  if (search === 'astar' && hasLeast('g')) return 'ignored-estimate'
  return hasLeast(search === 'astar' ? 'h' : 'steps') ? 'ignored-cost' : 'not-least'
}

function slipAt(search: OrderSearch, sheet: OpenSheet, cells: Cells, place: number): Slip {
  const working = new Working(sheet, search)
  const visited = working.order.slice(0, place + 1)
  if (visited.includes(cells[place])) return 'revisited'
  const waiting = working.waitingAfter(place + 1).filter(({ cell }) => !visited.includes(cell))
  const chosen = waiting.find(({ cell }) => cell === cells[place])
  if (!chosen) return 'not-waiting'
  if (search !== 'dfs' && search !== 'bfs') return slipInHeap(search, chosen, waiting)

  // Between two neighbours, the wrong container and the wrong order look alike. The cells that follow tell them apart.
  const usedOther = sharedLength(cells, visitsOf(sheet, LOOKALIKES[search][0])) > place + TELLING_RUN
  if (chosen.addedAfter === waiting[0].addedAfter && !usedOther) return search === 'dfs' ? 'push-order' : 'add-order'
  return search === 'dfs' ? 'took-older' : 'took-newer'
}

/** Tap the cells in the order that the search visits them. */
export function orderRules(search: OrderSearch): Rules {
  return {
    search,
    hasTerrain: search === 'dijkstra' || search === 'astar',
    visits: VISITS,
    isFair: (sheet) => isFair(search, sheet),
    solve: (sheet) => visitsOf(sheet, search),
    whyUnfinished: ({ visits }, cells) => (cells.length === visits ? null : `Choose the next ${visits} cells.`),
    findMistake(sheet, cells) {
      const right = visitsOf(sheet, search)
      const place = sharedLength(right, cells)
      return place === right.length ? null : { place, right, slip: slipAt(search, sheet, cells, place) }
    },
    stepOf: (sheet, place) => new Working(sheet, search).stepAfter(Math.min(place + 1, sheet.visits)),
    describe: (sheet, cells, { place, right }) =>
      `At step ${place + 1} you chose ${nameSheetCell(sheet, cells[place])}, but ${nameSheetCell(sheet, right[place])} was next.`,
  }
}
