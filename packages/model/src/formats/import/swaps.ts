import type { Position } from '../../position.ts'
import type { Legend, Mark, Role } from './legend.ts'
import type { ImportOptions } from './reading.ts'

interface EndsRead {
  readonly marks: readonly Mark[]
  readonly start: Position | null
  readonly goal: Position | null
  readonly hasTerrain: boolean
}

/** The options that read the file again with its start and goal exchanged, given how `options` read it. */
export function swapEnds({ marks, start, goal, hasTerrain }: EndsRead, options: ImportOptions): ImportOptions {
  const [starts, goals] = [withRole(marks, 'start'), withRole(marks, 'goal')]
  const isMarkedOnce = (found: Mark[], end: Position | null): boolean =>
    end ? found.length === 1 && found[0].count === 1 : found.length === 0
  // With terrain the marks must keep their roles, since a line such as "Goal costs 4" finds its cell by them.
  if (options.start || options.goal || hasTerrain || !isMarkedOnce(starts, start) || !isMarkedOnce(goals, goal)) {
    const legend = start && goal ? options.legend : { ...options.legend, ...legendOf([...starts, ...goals], 'floor') }
    return { ...options, legend, start: goal ?? undefined, goal: start ?? undefined }
  }
  return { ...options, legend: { ...options.legend, ...legendOf(starts, 'goal'), ...legendOf(goals, 'start') } }
}

/** The legend that exchanges the only wall with the commonest floor, or null if the marks have no such pair. */
export function swapWallAndFloor(marks: readonly Mark[]): Legend | null {
  const [walls, [floor]] = [withRole(marks, 'wall'), withRole(marks, 'floor')]
  return walls.length === 1 && floor ? { [floor.mark]: 'wall', [walls[0].mark]: 'floor' } : null
}

/** Where the legend names an end, the other marks that were taken for that end become floor. Null if there are none. */
export function withoutRivals(
  marks: readonly Mark[],
  options: ImportOptions,
  ends: readonly Role[],
): ImportOptions | null {
  const { legend = {} } = options
  const named = ends.filter((end) => Object.values(legend).includes(end))
  const rivals = named.flatMap((end) => withRole(marks, end)).filter(({ mark }) => !(mark in legend))
  return rivals.length > 0 ? { ...options, legend: { ...legend, ...legendOf(rivals, 'floor') } } : null
}

function withRole(marks: readonly Mark[], role: Role): Mark[] {
  return marks.filter((mark) => mark.role === role)
}

function legendOf(marks: readonly Mark[], role: Role): Legend {
  return Object.fromEntries(marks.map(({ mark }) => [mark, role]))
}
