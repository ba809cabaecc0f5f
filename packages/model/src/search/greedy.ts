import { BinaryHeap } from '../containers/binary-heap.ts'
import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['add a trail of just the start', 'begin'],
  loop: ['while the heap is not empty'],
  take: ['  remove the trail that ends nearest the goal', 'take'],
  found: ['  if it ends on the goal, return it'],
  visit: ['  mark its end visited', 'visit'],
  extend: ['  add a longer trail for each neighbour that has none', 'extend'],
  none: ['there is no trail'],
})

function priorityOf({ grid, goal }: SearchState, cell: number): number {
  return grid.distance(cell, goal)
}

function run(state: SearchState): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const frontier = new BinaryHeap()
  cameFrom[start] = start
  frontier.add(start, priorityOf(state, start))
  log.note(line.begin, start)

  while (frontier.size() > 0) {
    const cell = frontier.remove()
    log.note(line.take, cell)
    if (cell === goal) return state.succeed(line.found)
    state.visit(cell)
    log.note(line.visit, cell)

    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = grid.across(cell, side)
      if (!state.isOpen(next) || cameFrom[next] !== NO_CELL) continue
      cameFrom[next] = cell
      frontier.add(next, priorityOf(state, next))
      log.note(line.extend, next)
    }
  }
  return state.fail(line.none)
}

export const greedy: Search = {
  label: 'Greedy best-first',
  promise:
    'Finds a trail if there is one, often quickly, but heading straight for the goal can lead it a long way round.',
  finds: 'any-trail',
  complete: true,
  containers: ['BinaryHeap'],
  pseudocode: lines,
  orderedBy: 'h',
  priorityOf,
  run,
}
