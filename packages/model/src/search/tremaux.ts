import { parentOf } from '../parents.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import { NO_CELL } from '../playback/step-log.ts'
import type { Trail } from '../trail.ts'
import type { Search } from './search.ts'
import { EAST, NORTH, SOUTH, type Survey, WEST } from './survey.ts'

const { lines, line } = pseudocode({
  begin: ['stand on the start'],
  loop: ['until you are on the goal'],
  visit: ['  if this cell is new, mark it visited', 'visit'],
  walk: ['  if a passage has no chalk, chalk it and walk through'],
  bounce: ['    if you have been there before, turn straight back'],
  retreat: ['  otherwise go back the way that you first came in'],
  none: ['    if this is the start, there is no trail'],
  found: ['return the passages that you walked only once'],
})

const HEADINGS = [NORTH, SOUTH, EAST, WEST]

function run(survey: Survey): Trail | null {
  const { start, goal, parents, log } = survey
  // For each cell, one bit a heading.
  const chalk = new Uint8Array(parents.length)
  let cell = start
  const isFresh = (heading: number): boolean =>
    (chalk[cell] & (1 << heading)) === 0 && survey.beyond(cell, heading) !== NO_CELL
  survey.reach(start)
  log.note(line.begin, start)

  while (cell !== goal) {
    if (survey.isOpen(cell)) {
      survey.visit(cell)
      log.note(line.visit, cell)
    }
    const heading = HEADINGS.find(isFresh)
    if (heading === undefined) {
      if (cell === start) return survey.fail(line.none)
      cell = parentOf(parents, cell)
      log.note(line.retreat, cell)
      continue
    }

    const next = survey.beyond(cell, heading)
    chalk[cell] |= 1 << heading
    chalk[next] |= 1 << ((heading + 2) % 4)
    if (survey.isOpen(next)) {
      survey.reach(next, cell)
      cell = next
      log.note(line.walk, cell)
    } else {
      log.note(line.bounce, cell)
    }
  }
  return survey.succeed(line.found)
}

export const tremaux: Search = {
  label: 'Trémaux',
  promise: 'Finds a trail if there is one, on foot with a piece of chalk, and walks no passage more than twice.',
  shortest: false,
  complete: true,
  containers: [],
  pseudocode: lines,
  run,
}
