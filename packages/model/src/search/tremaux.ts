import { NO_CELL, SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['stand on the start'],
  loop: ['until you are on the goal'],
  visit: ['  if this cell is new, mark it visited', 'visit'],
  walk: ['  if a passage has no chalk (try N, S, E, W), chalk it and walk through'],
  bounce: ['    if you have been there before, turn straight back'],
  retreat: ['  otherwise go back the way that you first came in'],
  none: ['    if this is the start, there is no trail'],
  found: ['return the passages that you walked only once'],
})

function unchalkedNeighbor(state: SearchState, hasChalk: Uint8Array, cell: number): number {
  for (let side = 0; side < SIDE_COUNT; side++) {
    const next = state.grid.across(cell, side)
    if (!state.isWall(next) && !hasChalk[state.grid.edgeBetween(cell, next)]) return next
  }
  return NO_CELL
}

function run(state: SearchState): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const hasChalk = new Uint8Array(grid.edgeLimit)
  let cell = start
  cameFrom[start] = start
  log.note(line.begin, start)

  while (cell !== goal) {
    if (!state.isVisited(cell)) {
      state.visit(cell)
      log.note(line.visit, cell)
    }
    const next = unchalkedNeighbor(state, hasChalk, cell)
    if (next === NO_CELL) {
      if (cell === start) return state.fail(line.none)
      cell = cameFrom[cell]
      log.note(line.retreat, cell)
      continue
    }

    hasChalk[grid.edgeBetween(cell, next)] = 1
    if (state.isVisited(next)) {
      log.note(line.bounce, cell)
    } else {
      cameFrom[next] = cell
      cell = next
      log.note(line.walk, cell)
    }
  }
  return state.succeed(line.found)
}

export const tremaux: Search = {
  label: 'Trémaux',
  promise: 'Finds a trail if there is one, on foot with a piece of chalk, and walks no passage more than twice.',
  finds: 'any-trail',
  complete: true,
  containers: [],
  pseudocode: lines,
  run,
}
