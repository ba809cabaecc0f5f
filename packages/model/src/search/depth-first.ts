import { createStack, STACK_KINDS, type StackKind } from '../containers/kinds.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search } from './search.ts'
import type { Survey } from './survey.ts'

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

function run(survey: Survey, kind?: StackKind): Trail | null {
  const { start, goal, neighbors, log } = survey
  const stack = createStack<number>(kind)
  survey.reach(start)
  stack.push(start)
  log.note(line.begin, start)

  while (stack.size() > 0) {
    const cell = stack.pop()
    log.note(line.take, cell)
    if (cell === goal) return survey.succeed(line.found)
    if (!survey.isOpen(cell)) {
      log.note(line.skip, cell)
      continue
    }
    survey.visit(cell)
    log.note(line.visit, cell)

    const count = survey.findOpenNeighbors(cell)
    for (let i = 0; i < count; i++) {
      const next = neighbors[i]
      // Of several trails to one cell, the newest is popped first, so it replaces the others.
      survey.reach(next, cell)
      stack.push(next)
      log.note(line.extend, next)
    }
  }
  return survey.fail(line.none)
}

export const depthFirst: Search = {
  label: 'Depth-first',
  promise: 'Finds a trail if there is one, but it may be a long way round.',
  shortest: false,
  complete: true,
  containers: STACK_KINDS,
  pseudocode: lines,
  run,
}
