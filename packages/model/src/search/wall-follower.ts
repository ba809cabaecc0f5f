import { Direction } from '../direction.ts'
import { pseudocode } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Search, SearchState } from './search.ts'

const { lines, line } = pseudocode({
  begin: ['stand on the start'],
  approach: ['walk south until you touch a wall, and put your left hand on it'],
  loop: ['until you are on the goal'],
  visit: ['  if this cell is new, mark it visited', 'visit'],
  walk: ['  step left if you can, or else ahead, or right, or back'],
  none: ['  if you have been all the way round this wall, give up'],
  found: ['return the walk, without its detours'],
})

/** Where to look for a first wall. East comes first, because it is on the left of someone who walks south. */
const SIDES: readonly Direction[] = ['EAST', 'SOUTH', 'WEST', 'NORTH']

function run(state: SearchState): Trail | null {
  const { grid, start, goal, cameFrom, log } = state
  let cell = start
  const isBlocked = (direction: Direction): boolean => state.isWall(grid.neighbor(cell, direction))
  const mark = (): void => {
    if (state.isVisited(cell)) return
    state.visit(cell)
    log.note(line.visit, cell)
  }
  const step = (direction: Direction, lineNumber: number): void => {
    const next = grid.neighbor(cell, direction)
    if (!state.isVisited(next)) cameFrom[next] = cell
    cell = next
    log.note(lineNumber, cell)
  }
  cameFrom[start] = start
  log.note(line.begin, start)

  while (cell !== goal && !SIDES.some(isBlocked)) {
    mark()
    step('SOUTH', line.approach)
  }

  let heading = Direction.getClockwise(SIDES.find(isBlocked) ?? 'EAST')
  const firstCell = cell
  let firstHeading: Direction | null = null
  while (cell !== goal) {
    mark()
    heading = Direction.getCounterClockwise(heading)
    for (let turns = 0; turns < 4 && isBlocked(heading); turns++) heading = Direction.getClockwise(heading)
    // Each step decides the next, so once the first step comes up again the whole walk would repeat.
    if (isBlocked(heading) || (cell === firstCell && heading === firstHeading)) return state.fail(line.none)
    firstHeading ??= heading
    step(heading, line.walk)
  }
  return state.succeed(line.found)
}

export const wallFollower: Search = {
  label: 'Wall follower',
  promise: 'Solves any maze without loops, but gives up when the wall under its left hand never passes the goal.',
  finds: 'any-trail',
  complete: false,
  containers: [],
  pseudocode: lines,
  run,
}
