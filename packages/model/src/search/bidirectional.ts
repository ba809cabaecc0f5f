import { createQueue, QUEUE_KINDS, type QueueKind } from '../containers/kinds.ts'
import { NO_PARENT, parentOf, setParent } from '../parents.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { Trail } from '../trail.ts'
import type { Search } from './search.ts'
import type { Survey } from './survey.ts'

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

/** One queue serves both sides: it holds all of one side's next ring of cells, then all of the other's. */
function run(survey: Survey, kind?: QueueKind): Trail | null {
  const { start, goal, neighbors, log } = survey
  const queue = createQueue<number>(kind)
  const sides = new Uint8Array(survey.parents.length)
  const waiting = [1, 1]
  sides[goal] = FROM_GOAL
  for (const end of [start, goal]) {
    survey.reach(end)
    queue.add(end)
    log.note(line.begin, end)
  }
  if (start === goal) return survey.succeed(line.found)

  while (waiting[FROM_START] > 0 && waiting[FROM_GOAL] > 0) {
    const cell = queue.remove()
    const side = sides[cell]
    waiting[side]--
    log.note(line.take, cell)
    if (cell !== goal) {
      survey.visit(cell)
      log.note(line.visit, cell)
    }

    const count = survey.findOpenNeighbors(cell)
    for (let i = 0; i < count; i++) {
      const next = neighbors[i]
      if (!survey.isReached(next)) {
        survey.reach(next, cell)
        sides[next] = side
        waiting[side]++
        queue.add(next)
        log.note(line.extend, next)
      } else if (sides[next] !== side) {
        log.note(line.found, next)
        return side === FROM_START ? join(survey, cell, next) : join(survey, next, cell)
      }
    }
  }
  return survey.fail(line.none)
}

/** Turns the goal's trail round, onto the end of the start's. On a copy: the playback still shows them apart. */
function join(survey: Survey, startSide: number, goalSide: number): Trail {
  const parents = survey.parents.slice()
  let previous = startSide
  for (let cell = goalSide; cell !== NO_PARENT; cell = parentOf(survey.parents, cell)) {
    setParent(parents, cell, previous)
    previous = cell
  }
  return new Trail(parents, survey.width, survey.goal)
}

export const bidirectional: Search = {
  label: 'Bidirectional',
  promise: 'Finds a shortest trail, by searching breadth-first from both ends until they meet.',
  shortest: true,
  complete: true,
  containers: QUEUE_KINDS,
  pseudocode: lines,
  run,
}
