import { createQueue, QUEUE_KINDS, type Queue, type QueueKind } from '../containers/queue.ts'
import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  list: ['add every dead end, but not the start or the goal', 'add'],
  fillLoop: ['while the queue is not empty'],
  takeDeadEnd: ['  remove the front dead end', 'take'],
  fill: ['  fill it in', 'fill'],
  listNext: ['  if that makes its neighbour a dead end, add it', 'add'],
  begin: ['loops may be left, so add a trail of just the start', 'begin'],
  walkLoop: ['while the queue is not empty'],
  take: ['  remove the front trail', 'take'],
  found: ['  if it ends on the goal, return it'],
  visit: ['  mark its end visited', 'visit'],
  extend: ['  add a longer trail for each unfilled neighbour that has none', 'extend'],
  none: ['there is no trail'],
})

function fillDeadEnds(state: SearchState, queue: Queue<number>): void {
  const { grid, start, goal, log } = state
  // For each open cell, how many of its neighbours are open.
  const exits = new Uint8Array(grid.cellCount)
  const isDeadEnd = (cell: number): boolean => exits[cell] === 1 && cell !== start && cell !== goal

  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (!state.isOpen(cell)) continue
    for (let side = 0; side < SIDE_COUNT; side++) exits[cell] += Number(state.isOpen(grid.across(cell, side)))
    if (!isDeadEnd(cell)) continue
    queue.add(cell)
    log.note(line.list, cell)
  }

  while (queue.size() > 0) {
    const cell = queue.remove()
    log.note(line.takeDeadEnd, cell)
    state.visit(cell)
    log.note(line.fill, cell)
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = grid.across(cell, side)
      if (!state.isOpen(next)) continue
      exits[next]--
      if (!isDeadEnd(next)) continue
      queue.add(next)
      log.note(line.listNext, next)
    }
  }
}

function walkWhatIsLeft(state: SearchState, frontier: Queue<number>): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  cameFrom[start] = start
  frontier.add(start)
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
      frontier.add(next)
      log.note(line.extend, next)
    }
  }
  return state.fail(line.none)
}

function run(state: SearchState, kind?: QueueKind): Trail | null {
  const queue = createQueue<number>(kind)
  fillDeadEnds(state, queue)
  return walkWhatIsLeft(state, queue)
}

export const deadEndFilling: Search = {
  label: 'Dead-end filling',
  promise:
    'Finds a trail with the fewest steps, by filling every dead end from above and then searching what is left breadth-first.',
  finds: 'fewest-steps',
  complete: true,
  containers: QUEUE_KINDS,
  pseudocode: lines,
  run,
}
