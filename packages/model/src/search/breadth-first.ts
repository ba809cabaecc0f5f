import { createQueue, QUEUE_KINDS, type QueueKind } from '../containers/kinds.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search } from './search.ts'
import type { Survey } from './survey.ts'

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

function run(survey: Survey, kind?: QueueKind): Trail | null {
  const { start, goal, neighbors, log } = survey
  const queue = createQueue<number>(kind)
  survey.reach(start)
  queue.add(start)
  log.note(line.begin, start)

  while (queue.size() > 0) {
    const cell = queue.remove()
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
      // Of several trails to one cell, the oldest is removed first, so it is the one to keep.
      if (!survey.isReached(next)) survey.reach(next, cell)
      queue.add(next)
      log.note(line.extend, next)
    }
  }
  return survey.fail(line.none)
}

export const breadthFirst: Search = {
  label: 'Breadth-first',
  promise: 'Finds a shortest trail, by visiting every nearer cell first.',
  shortest: true,
  complete: true,
  containers: QUEUE_KINDS,
  pseudocode: lines,
  run,
}
