import { nameCell, type Position } from '../position.ts'
import { runSearch, SEARCHES, type SearchName } from '../search/searches.ts'
import type { Course } from '../solvers/course.ts'
import type { Recording } from './recording.ts'
import { visitSteps } from './step-log.ts'

/** Where a program first parts from one of our searches. A cell is null for the one that has stopped by then. */
export interface Difference {
  /** They differ in a visit, or else visit the same cells and differ in a step of the trail. */
  readonly in: 'visit' | 'trail'
  /** Which visit, from 1, or which step of the trail. */
  readonly number: number
  readonly theirs: Position | null
  readonly ours: Position | null
  /** The step of the program's playback that shows it. */
  readonly step: number
}

const PROPER_NAMES: readonly SearchName[] = ['dijkstra', 'astar', 'tremaux']

function firstMismatch(theirs: ArrayLike<number>, ours: ArrayLike<number>): number | null {
  const length = Math.max(theirs.length, ours.length)
  for (let at = 0; at < length; at++) if (theirs[at] !== ours[at]) return at
  return null
}

/**
 * Null if the program made the same visits, in the same order, and found the same trail.
 * A record that `isCut` is compared only as far as it goes.
 */
export function firstDifference(
  { maze, start, goals }: Pick<Course, 'maze' | 'start' | 'goals'>,
  recording: Recording,
  search: SearchName,
  isCut: boolean = false,
): Difference | null {
  const { order, trail } = runSearch(maze, start, goals[0], { search })
  const steps = visitSteps(recording.steps, recording.pseudocode)
  const visits = steps.map((step) => recording.steps.cells[step - 1])
  // Our searches stop on the goal without marking it. A program that marks it first is no different.
  if (visits.length === order.length + 1 && visits.at(-1) === maze.indexOf(goals[0])) visits.pop()

  const end = recording.steps.length
  const fault = recording.program?.fault
  const cellAt = (cells: ArrayLike<number>, at: number): Position | null =>
    at < cells.length ? maze.positionOf(cells[at]) : null
  const visit = firstMismatch(visits, order)
  if (visit !== null) {
    if (isCut && visit === visits.length) return null
    // A visit that broke a rule is no step of the recording, but it is what the program did.
    const theirs = cellAt(visits, visit) ?? (fault?.in === 'visit' ? fault.cell : null)
    return { in: 'visit', number: visit + 1, theirs, ours: cellAt(order, visit), step: steps[visit] ?? end }
  }
  if (isCut && !recording.trail && !fault) return null
  const [theirs, ours] = [recording.trail ?? [], trail?.indices() ?? []]
  const at = firstMismatch(theirs, ours)
  return at === null ? null : { in: 'trail', number: at, theirs: cellAt(theirs, at), ours: cellAt(ours, at), step: end }
}

/** One sentence, such as "Visit 7: yours is (3, 4); breadth-first takes (2, 5)." */
export function describeDifference(difference: Difference | null, search: SearchName, whose: string = 'yours'): string {
  const { label } = SEARCHES[search]
  const name = PROPER_NAMES.includes(search) ? label : label.toLowerCase()
  if (!difference) return `No visit differs from ${name}.`
  const [theirs, ours] = [difference.theirs, difference.ours].map((cell) => cell && nameCell(cell))
  const { number } = difference
  if (difference.in === 'visit') {
    const ourPart = ours ? `takes ${ours}` : 'has stopped by then'
    return `Visit ${number.toLocaleString('en')}: ${whose} ${theirs ? `is ${theirs}` : 'has stopped'}; ${name} ${ourPart}.`
  }
  if (number === 0) return `The visits are the same, but ${ours ? whose : name} gives no trail that reaches the goal.`
  const parts = `${whose} ${theirs ? `goes to ${theirs}` : 'has ended'}; ${name} ${ours ? `goes to ${ours}` : 'has ended'}`
  return `The visits are the same. Step ${number.toLocaleString('en')} of the trail: ${parts}.`
}
