import { costsFrom, UNREACHABLE } from '../../analysis/distances.ts'
import type { Maze } from '../../maze.ts'
import { nameCell, Position } from '../../position.ts'
import { gapsInBorder } from '../border.ts'
import { type ImportOptions, type ImportRefusal, type Reading, refuse } from './reading.ts'

interface Ends {
  readonly ok: true
  readonly start: Position | null
  readonly goal: Position | null
  readonly notes: readonly string[]
}

/** Takes each end from the options, or else from the file, or else from two gaps in the border, if it can. */
export function chooseEnds(reading: Reading, options: ImportOptions): Ends | ImportRefusal {
  const { maze, goals } = reading
  const refusal = refuseIfBlocked(maze, 'start', options.start) ?? refuseIfBlocked(maze, 'goal', options.goal)
  if (refusal) return refusal
  let start = options.start ?? reading.start
  let goal: Position | null = options.goal ?? goals[0] ?? (reading.isGoalOnStart ? reading.start : null)
  const notes: string[] = []

  const marksNone = !reading.start && goals.length === 0 && !reading.allEndsMarked
  const gaps = marksNone && !(start && goal) ? gapsInBorder(maze) : null
  if (gaps?.length === 2) {
    if ((start && Position.equals(start, gaps[1])) || (goal && Position.equals(goal, gaps[0]))) gaps.reverse()
    const taken = [
      start ? [] : `${nameCell(gaps[0])} as the start`,
      goal ? [] : `${nameCell(gaps[1])} as the goal`,
    ].flat()
    notes.push(`No ends are marked, so took the gaps in the border: ${taken.join(' and ')}.`)
    start ??= gaps[0]
    goal ??= gaps[1]
  }

  if (reading.mayEndAtGap && !reading.allEndsMarked && !marksNone && !start !== !goal) {
    const gap = onlyOtherGap(maze, start ? [start] : [...goals, ...(goal ? [goal] : [])])
    const end = start ? 'goal' : 'start'
    if (gap) notes.push(`No ${end} is marked, so took the gap in the border at ${nameCell(gap)}.`)
    start ??= gap
    goal ??= gap
  }

  if (!options.goal && goals.length > 1) {
    const nearest = start && nearestOf(goals, maze, start)
    goal = nearest ?? goals[0]
    const which = `Took the ${nearest ? 'nearest' : 'first'} of ${goals.length} goals, at ${nameCell(goal)}`
    notes.push(start && !nearest ? `${which}: none can be reached.` : `${which}.`)
  }
  return { ok: true, start, goal, notes }
}

/** The gap in the border, if there is just one that no end is in or beside. */
function onlyOtherGap(maze: Maze, ends: readonly Position[]): Position | null {
  const gaps = gapsInBorder(maze)?.filter((gap) => !ends.some((end) => Position.distance(gap, end) <= 1))
  return gaps?.length === 1 ? gaps[0] : null
}

function refuseIfBlocked(maze: Maze, name: string, end: Position | undefined): ImportRefusal | null {
  if (!end || maze.getStateFor(end) !== 'CLOSED') return null
  const where = maze.inMaze(end) ? 'in a wall' : `outside this ${maze.width}x${maze.height} maze`
  return refuse('bad-end', `The ${name} ${nameCell(end)} is ${where}. The top left cell is (0, 0).`)
}

function nearestOf(goals: readonly Position[], maze: Maze, start: Position): Position | null {
  const costs = costsFrom(maze, start)
  const costTo = (goal: Position): number => costs[maze.indexOf(goal)]
  const reachable = goals.filter((goal) => costTo(goal) !== UNREACHABLE)
  return reachable.length > 0 ? reachable.reduce((best, goal) => (costTo(goal) < costTo(best) ? goal : best)) : null
}
