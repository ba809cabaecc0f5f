import { BinaryHeap } from '../containers/binary-heap.ts'
import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['add a trail of just the start', 'begin'],
  loop: ['while the heap is not empty'],
  take: ['  remove the trail with least f = g + h', 'take'],
  found: ['  if it ends on the goal, return it'],
  skip: ['  if its end is visited, drop it'],
  visit: ['  otherwise mark its end visited', 'visit'],
  extend: ['    add a longer trail for each neighbour that has none as cheap', 'extend'],
  none: ['there is no trail'],
})

/** While the estimate is never too high, the first trail taken that ends on the goal is a cheapest one. */
function priorityOf(state: SearchState, cell: number, cost: number): number {
  return cost + state.estimate(cell)
}

function run(state: SearchState): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const frontier = new BinaryHeap()
  const costTo = new Int32Array(grid.cellCount)
  cameFrom[start] = start
  frontier.add(start, priorityOf(state, start, 0))
  log.note(line.begin, start)

  while (frontier.size() > 0) {
    const cell = frontier.remove()
    log.note(line.take, cell)
    if (cell === goal) return state.succeed(line.found)
    if (state.isVisited(cell)) {
      log.note(line.skip, cell)
      continue
    }
    state.visit(cell)
    log.note(line.visit, cell)

    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = grid.across(cell, side)
      if (!state.isOpen(next)) continue
      const cost = costTo[cell] + state.costOf(next)
      if (cameFrom[next] !== NO_CELL && costTo[next] <= cost) continue
      cameFrom[next] = cell
      costTo[next] = cost
      frontier.add(next, priorityOf(state, next, cost))
      log.note(line.extend, next)
    }
  }
  return state.fail(line.none)
}

export const aStar: Search = {
  label: 'A*',
  promise: 'Finds a cheapest trail unless its weight is above 1, and saves work by leaning towards the goal.',
  finds: 'cheapest',
  complete: true,
  containers: ['BinaryHeap'],
  pseudocode: lines,
  orderedBy: 'f',
  priorityOf,
  run,
}
