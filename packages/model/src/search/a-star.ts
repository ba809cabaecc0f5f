import { BinaryHeap } from '../containers/binary-heap.ts'
import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['add a trail of just the start', 'begin'],
  loop: ['while the heap is not empty'],
  take: ['  remove the trail with the least steps + distance to the goal', 'take'],
  found: ['  if it ends on the goal, return it'],
  skip: ['  if its end is visited, drop it'],
  visit: ['  otherwise mark its end visited', 'visit'],
  extend: ['    add a longer trail for each open neighbour that has none as short', 'extend'],
  none: ['there is no trail'],
})

/** The Manhattan distance never overestimates, so the first trail taken that ends on the goal is a shortest one. */
function priorityOf({ grid, goal }: SearchState, cell: number, steps: number): number {
  return steps + grid.distance(cell, goal)
}

function run(state: SearchState): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const frontier = new BinaryHeap()
  const stepsTo = new Int32Array(grid.cellCount)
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

    const steps = stepsTo[cell] + 1
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = grid.across(cell, side)
      if (!state.isOpen(next)) continue
      if (cameFrom[next] !== NO_CELL && stepsTo[next] <= steps) continue
      cameFrom[next] = cell
      stepsTo[next] = steps
      frontier.add(next, priorityOf(state, next, steps))
      log.note(line.extend, next)
    }
  }
  return state.fail(line.none)
}

export const aStar: Search = {
  label: 'A*',
  promise: 'Finds a shortest trail, and saves work by leaning towards the goal.',
  shortest: true,
  complete: true,
  containers: ['BinaryHeap'],
  pseudocode: lines,
  priorityOf,
  run,
}
