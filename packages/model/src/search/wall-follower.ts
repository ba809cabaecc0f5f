import { pseudocode } from '../playback/pseudocode.ts'
import { NO_CELL } from '../playback/step-log.ts'
import type { Trail } from '../trail.ts'
import type { Search } from './search.ts'
import { EAST, NORTH, SOUTH, type Survey, WEST } from './survey.ts'

const { lines, line } = pseudocode({
  begin: ['stand on the start'],
  approach: ['walk south until you touch a wall, and put your left hand on it'],
  loop: ['until you are on the goal'],
  visit: ['  if this cell is new, mark it visited', 'visit'],
  walk: ['  step left if you can, or else ahead, or right, or back'],
  none: ['  if you have been all the way round this wall, give up'],
  found: ['return the walk, without its detours'],
})

function run(survey: Survey): Trail | null {
  const { start, goal, log } = survey
  let cell = start
  const isWall = (heading: number): boolean => survey.beyond(cell, heading) === NO_CELL
  const mark = (): void => {
    if (!survey.isOpen(cell)) return
    survey.visit(cell)
    log.note(line.visit, cell)
  }
  const step = (heading: number, lineNumber: number): void => {
    const next = survey.beyond(cell, heading)
    if (survey.isOpen(next)) survey.reach(next, cell)
    cell = next
    log.note(lineNumber, cell)
  }
  const findWall = (): number | undefined => [EAST, SOUTH, WEST, NORTH].find(isWall)
  survey.reach(start)
  log.note(line.begin, start)

  while (cell !== goal && findWall() === undefined) {
    mark()
    step(SOUTH, line.approach)
  }

  let heading = ((findWall() ?? EAST) + 1) % 4
  const firstCell = cell
  let firstHeading: number | null = null
  while (cell !== goal) {
    mark()
    heading = (heading + 3) % 4
    for (let turns = 0; turns < 4 && isWall(heading); turns++) heading = (heading + 1) % 4
    // Each step decides the next, so once the first step comes up again the whole walk would repeat.
    if (isWall(heading) || (cell === firstCell && heading === firstHeading)) return survey.fail(line.none)
    firstHeading ??= heading
    step(heading, line.walk)
  }
  return survey.succeed(line.found)
}

export const wallFollower: Search = {
  label: 'Wall follower',
  promise: 'Solves any maze without loops, but gives up when the wall under its left hand never passes the goal.',
  shortest: false,
  complete: false,
  containers: [],
  pseudocode: lines,
  run,
}
