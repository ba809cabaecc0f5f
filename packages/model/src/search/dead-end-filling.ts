import { createQueue, QUEUE_KINDS, type QueueKind } from '../containers/kinds.ts'
import type { Queue } from '../containers/queue.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search } from './search.ts'
import type { Survey } from './survey.ts'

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

function fillDeadEnds(survey: Survey, queue: Queue<number>): void {
  const { start, goal, neighbors, log } = survey
  const isDeadEnd = (cell: number): boolean => cell !== start && cell !== goal && survey.findOpenNeighbors(cell) === 1

  for (let cell = 0; cell < survey.parents.length; cell++) {
    if (!survey.isOpen(cell) || !isDeadEnd(cell)) continue
    queue.add(cell)
    log.note(line.list, cell)
  }

  while (queue.size() > 0) {
    const cell = queue.remove()
    log.note(line.takeDeadEnd, cell)
    survey.visit(cell)
    log.note(line.fill, cell)
    if (survey.findOpenNeighbors(cell) === 0) continue
    const next = neighbors[0]
    if (!isDeadEnd(next)) continue
    queue.add(next)
    log.note(line.listNext, next)
  }
}

function walkWhatIsLeft(survey: Survey, queue: Queue<number>): Trail | null {
  const { start, goal, neighbors, log } = survey
  survey.reach(start)
  queue.add(start)
  log.note(line.begin, start)

  while (queue.size() > 0) {
    const cell = queue.remove()
    log.note(line.take, cell)
    if (cell === goal) return survey.succeed(line.found)
    survey.visit(cell)
    log.note(line.visit, cell)

    const count = survey.findOpenNeighbors(cell)
    for (let i = 0; i < count; i++) {
      const next = neighbors[i]
      if (survey.isReached(next)) continue
      survey.reach(next, cell)
      queue.add(next)
      log.note(line.extend, next)
    }
  }
  return survey.fail(line.none)
}

function run(survey: Survey, kind?: QueueKind): Trail | null {
  const queue = createQueue<number>(kind)
  fillDeadEnds(survey, queue)
  return walkWhatIsLeft(survey, queue)
}

export const deadEndFilling: Search = {
  label: 'Dead-end filling',
  promise:
    'Finds a shortest trail, by filling every dead end from above and then searching what is left breadth-first.',
  shortest: true,
  complete: true,
  containers: QUEUE_KINDS,
  pseudocode: lines,
  run,
}
