import { createQueue, QUEUE_KINDS, type QueueKind } from '../containers/queue.ts'
import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['add a trail of just the start, and one of just the goal', 'begin'],
  loop: ['while both sides have a trail in the queue'],
  take: ['  remove the front trail', 'take'],
  visit: ['  mark its end visited, unless that is the goal', 'visit'],
  found: ['  if it meets a trail of the other side, join them and return'],
  extend: ['  add a longer trail for each neighbour that has none', 'extend'],
  none: ['there is no trail'],
})

const FROM_START = 0
const FROM_GOAL = 1

/** Both searches share one queue. It gives out all of one search's cells at one distance, then all of the other's. */
function run(state: SearchState, kind?: QueueKind): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const frontier = createQueue<number>(kind)
  const origins = new Uint8Array(grid.cellCount)
  // How many trails from each origin are in the queue.
  const waiting = [1, 1]
  origins[goal] = FROM_GOAL
  for (const end of [start, goal]) {
    cameFrom[end] = end
    frontier.add(end)
    log.note(line.begin, end)
  }
  if (start === goal) return state.succeed(line.found)

  while (waiting[FROM_START] > 0 && waiting[FROM_GOAL] > 0) {
    const cell = frontier.remove()
    const origin = origins[cell]
    waiting[origin]--
    log.note(line.take, cell)
    if (cell !== goal) {
      state.visit(cell)
      log.note(line.visit, cell)
    }

    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = grid.across(cell, side)
      if (!state.isOpen(next)) continue
      if (cameFrom[next] === NO_CELL) {
        cameFrom[next] = cell
        origins[next] = origin
        waiting[origin]++
        frontier.add(next)
        log.note(line.extend, next)
      } else if (origins[next] !== origin) {
        log.note(line.found, next)
        return origin === FROM_START ? join(state, cell, next) : join(state, next, cell)
      }
    }
  }
  return state.fail(line.none)
}

/** Joins the trails that end on two neighbours. It reverses the goal's in a copy, as the playback shows them apart. */
function join(state: SearchState, startSide: number, goalSide: number): Trail {
  const { goal, cameFrom } = state
  const joined = cameFrom.slice()
  joined[goalSide] = startSide
  for (let cell = goalSide; cell !== goal; cell = cameFrom[cell]) joined[cameFrom[cell]] = cell
  return state.trailToGoal(joined)
}

export const bidirectional: Search = {
  label: 'Bidirectional',
  promise: 'Finds a trail with the fewest steps, by searching breadth-first from both ends until they meet.',
  finds: 'fewest-steps',
  complete: true,
  containers: QUEUE_KINDS,
  pseudocode: lines,
  run,
}
