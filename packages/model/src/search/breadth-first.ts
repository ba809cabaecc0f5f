import { createQueue, QUEUE_KINDS, type QueueKind } from '../containers/queue.ts'
import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['add a trail of just the start', 'begin'],
  loop: ['while the queue is not empty'],
  take: ['  remove the front trail', 'take'],
  found: ['  if it ends on the goal, return it'],
  skip: ['  if its end is visited, drop it'],
  visit: ['  otherwise mark its end visited', 'visit'],
  extend: ['    add a longer trail for each open neighbour', 'extend'],
  none: ['there is no trail'],
})

function run(state: SearchState, kind?: QueueKind): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const frontier = createQueue<number>(kind)
  cameFrom[start] = start
  frontier.add(start)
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
      // Of several trails to one cell, the oldest is removed first, so it is the one to keep.
      if (cameFrom[next] === NO_CELL) cameFrom[next] = cell
      frontier.add(next)
      log.note(line.extend, next)
    }
  }
  return state.fail(line.none)
}

export const breadthFirst: Search = {
  label: 'Breadth-first',
  promise: 'Finds a trail with the fewest steps, by visiting every nearer cell first.',
  finds: 'fewest-steps',
  complete: true,
  containers: QUEUE_KINDS,
  pseudocode: lines,
  run,
}
