import type { Mark } from '@mazemates/model/exercises/marking'
import type { Sheet } from '@mazemates/model/exercises/sheet'
import type { Task } from '@mazemates/model/exercises/task'
import type { Scores } from '@mazemates/protocol/exercises/state'

const SIDES = 'north (up), south, east, west'
const COSTS = 'Stepping onto a cell costs the digit in its corner, or 1.'
const HEAP = `Each visit adds its neighbours ${SIDES}, unless one has a trail as cheap. Of equals, the newest goes first.`

const SEARCH_RULES = {
  dfs: [
    `Pop the top cell and mark it visited. Push its unvisited neighbours ${SIDES}.`,
    'A cell is marked when it is popped, not when it is pushed, and is dropped if it is popped again.',
  ],
  bfs: [
    `Remove the front cell and mark it visited. Add its unvisited neighbours ${SIDES}.`,
    'A cell is marked when it is removed, not when it is added, and is dropped if it comes out again.',
  ],
  dijkstra: [`Visit the waiting cell with the least g, the cost of its trail. ${COSTS}`, HEAP],
  astar: [`Visit the least f = g + h: the trail's cost, plus the steps to the star ignoring walls. ${COSTS}`, HEAP],
}

const SEARCH_NOUNS = { dfs: 'depth-first search', bfs: 'breadth-first search', dijkstra: 'Dijkstra', astar: 'A*' }

export function questionOf(task: Task, { visits }: Sheet): string {
  if (task.kind === 'cheapest') return 'Draw the cheapest trail from the flag to the star.'
  if (task.kind === 'order')
    return `Tap the ${visits} cells that ${SEARCH_NOUNS[task.search]} visits after the flag, in order.`
  return `Tap the cells that the ${task.search === 'dfs' ? 'stack holds now, top' : 'queue holds now, front'} first.`
}

/** All that the answer depends on. */
export function rulesFor(task: Task, { visits }: Sheet): readonly string[] {
  if (task.kind === 'cheapest') return [COSTS, 'Drag or tap, a cell at a time. Any cheapest trail is right.']
  if (task.kind === 'order') return SEARCH_RULES[task.search]
  const last = visits - 1
  return [
    SEARCH_RULES[task.search][0],
    `It has visited the flag, then 1 to ${last}, and has just ${task.search === 'dfs' ? 'pushed' : 'added'} the neighbours of ${last}.`,
  ]
}

export function verdictOf({ wrong }: Mark): string {
  return wrong ? `Wrong at step ${wrong.step}` : 'Right'
}

export function describeScores({ first, best }: Scores): string {
  return first === best ? `${best}%` : `First ${first}%, best ${best}%`
}
