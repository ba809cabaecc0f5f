import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import { BinaryHeap } from './binary-heap.ts'
import type { Search } from './search.ts'
import type { Survey } from './survey.ts'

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

/** The distance never overestimates, so no shorter trail can still be waiting when the goal comes out. */
function priorityOf(survey: Survey, cell: number, steps: number): number {
  return steps + survey.distanceToGoal(cell)
}

function run(survey: Survey): Trail | null {
  const { start, goal, neighbors, log } = survey
  const heap = new BinaryHeap()
  const steps = new Int32Array(survey.parents.length)
  survey.reach(start)
  heap.add(start, priorityOf(survey, start, 0))
  log.note(line.begin, start)

  while (heap.size() > 0) {
    const cell = heap.remove()
    log.note(line.take, cell)
    if (cell === goal) return survey.succeed(line.found)
    if (!survey.isOpen(cell)) {
      log.note(line.skip, cell)
      continue
    }
    survey.visit(cell)
    log.note(line.visit, cell)

    const longer = steps[cell] + 1
    const count = survey.findOpenNeighbors(cell)
    for (let i = 0; i < count; i++) {
      const next = neighbors[i]
      if (survey.isReached(next) && steps[next] <= longer) continue
      survey.reach(next, cell)
      steps[next] = longer
      heap.add(next, priorityOf(survey, next, longer))
      log.note(line.extend, next)
    }
  }
  return survey.fail(line.none)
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
