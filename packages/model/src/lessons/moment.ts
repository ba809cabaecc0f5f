import { type Line, sizeChange } from '../playback/pseudocode.ts'
import { type Steps, stepAfterVisits, visitsAt } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import { runSearch, SEARCHES, takesEstimate } from '../search/searches.ts'
import { type Moment, puzzleOf, type Slide } from './lesson.ts'

type Searches = Omit<Moment, 'visits'>

/** The maze has a start and a goal. */
function longestRun(maze: Slide['maze'], { searches, ...options }: Searches): { steps: Steps; lines: readonly Line[] } {
  const cells = puzzleOf(maze).maze
  const [start, goal] = [maze.start, maze.goal] as Position[]
  const runs = searches.map((search) => ({
    steps: runSearch(cells, start, goal, { ...(takesEstimate(search) && options), search }).state.log.view(),
    lines: SEARCHES[search].pseudocode,
  }))
  return runs.reduce((longest, run) => (run.steps.length > longest.steps.length ? run : longest))
}

/** The step that a slide shows: after the visit, and after the cell's neighbours have gone into the container. */
export function stepOfMoment(maze: Slide['maze'], moment: Moment): number {
  const { steps, lines } = longestRun(maze, moment)
  if (moment.visits === 'end') return steps.length
  let step = stepAfterVisits(steps, lines, moment.visits)
  while (step < steps.length && sizeChange(lines[steps.lines[step]]) > 0) step++
  return step
}

export function momentAtStep(maze: Slide['maze'], searches: Searches, step: number): Moment {
  const { steps, lines } = longestRun(maze, searches)
  return { ...searches, visits: step >= steps.length ? 'end' : visitsAt(steps, lines, step) }
}
