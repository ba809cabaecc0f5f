import { createStack, STACK_KINDS, type StackKind } from '../containers/stack.ts'
import { SIDE_COUNT } from '../grid.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['push a trail of just the start', 'begin'],
  loop: ['while the stack is not empty'],
  take: ['  pop the top trail', 'take'],
  found: ['  if it ends on the goal, return it'],
  skip: ['  if its end is visited, drop it'],
  visit: ['  otherwise mark its end visited', 'visit'],
  extend: ['    push a longer trail for each open neighbour', 'extend'],
  none: ['there is no trail'],
})

function run(state: SearchState, kind?: StackKind): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  const frontier = createStack<number>(kind)
  cameFrom[start] = start
  frontier.push(start)
  log.note(line.begin, start)

  while (frontier.size() > 0) {
    const cell = frontier.pop()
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
      // Of several trails to one cell, the newest is popped first, so it replaces the others.
      cameFrom[next] = cell
      frontier.push(next)
      log.note(line.extend, next)
    }
  }
  return state.fail(line.none)
}

export const depthFirst: Search = {
  label: 'Depth-first',
  promise: 'Finds a trail if there is one, but it may be a long way round.',
  finds: 'any-trail',
  complete: true,
  containers: STACK_KINDS,
  pseudocode: lines,
  run,
}
