import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import { BinaryHeap } from './binary-heap.ts'
import type { Search } from './search.ts'
import type { Survey } from './survey.ts'

const { lines, line } = pseudocode({
  begin: ['add a trail of just the start', 'begin'],
  loop: ['while the heap is not empty'],
  take: ['  remove the trail that ends nearest the goal', 'take'],
  found: ['  if it ends on the goal, return it'],
  visit: ['  mark its end visited', 'visit'],
  extend: ['  add a longer trail for each neighbour that has none', 'extend'],
  none: ['there is no trail'],
})

function priorityOf(survey: Survey, cell: number): number {
  return survey.distanceToGoal(cell)
}

function run(survey: Survey): Trail | null {
  const { start, goal, neighbors, log } = survey
  const heap = new BinaryHeap()
  survey.reach(start)
  heap.add(start, priorityOf(survey, start))
  log.note(line.begin, start)

  while (heap.size() > 0) {
    const cell = heap.remove()
    log.note(line.take, cell)
    if (cell === goal) return survey.succeed(line.found)
    survey.visit(cell)
    log.note(line.visit, cell)

    const count = survey.findOpenNeighbors(cell)
    for (let i = 0; i < count; i++) {
      const next = neighbors[i]
      if (survey.isReached(next)) continue
      survey.reach(next, cell)
      heap.add(next, priorityOf(survey, next))
      log.note(line.extend, next)
    }
  }
  return survey.fail(line.none)
}

export const greedy: Search = {
  label: 'Greedy best-first',
  promise:
    'Finds a trail if there is one, often quickly, but heading straight for the goal can lead it a long way round.',
  shortest: false,
  complete: true,
  containers: ['BinaryHeap'],
  pseudocode: lines,
  priorityOf,
  run,
}
