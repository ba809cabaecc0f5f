import { VISITED } from '@mazemates/model/maze'
import { FILLED, WAITING } from '@mazemates/model/playback/cell-states'
import type { Playback } from '@mazemates/model/playback/playback'
import { type Line, marksVisited, sizeChange } from '@mazemates/model/playback/pseudocode'
import { CONTAINER_WORDS, formatScore, formatScores } from '../wording.ts'

interface Deed {
  readonly line: Line
  readonly cell: number
}

/** What the search did between its last visit and this step's, latest first. A question is asked somewhere in there. */
function sinceLastVisit({ recording: { steps, pseudocode }, step }: Playback): Deed[] {
  const deeds: Deed[] = []
  for (let index = step - 2; index >= 0 && !marksVisited(pseudocode[steps.lines[index]]); index--) {
    deeds.push({ line: pseudocode[steps.lines[index]], cell: steps.cells[index] })
  }
  return deeds
}

/** Why this step's cell was the next to be visited. */
export function whyNext(playback: Playback): string {
  const { container, orderedBy } = playback.recording
  const cell = playback.cell as number
  const deeds = sinceLastVisit(playback)
  if (!container) return `It was the first new cell on the walk, by the rule “${deeds[0].line.text.trim()}”.`

  const scores = playback.scores?.ofCell(cell, playback.step)
  // The class may have been asked before it was added, with another cell first in the container.
  const isNew = deeds.some((deed) => deed.cell === cell && sizeChange(deed.line) > 0)
  const place = scores
    ? `had the least ${orderedBy} in the heap: ${formatScores(scores)}`
    : `was ${CONTAINER_WORDS[container].next}`
  const passedOver = deeds.filter((deed) => deed.line.action === 'take').slice(1)
  const dropped = passedOver.every((deed) => playback.states[deed.cell] === VISITED)
    ? ', once visited cells were dropped'
    : ', after the goal'
  const isTied = scores && playback.container(1)?.entries[0]?.priority === scores[orderedBy ?? 'g']
  const tie = isTied ? ' Of equals, the newest goes first.' : ''
  return `It ${isNew ? 'was just added, and ' : ''}${place}${passedOver.length > 0 ? dropped : ''}.${tie}`
}

/** Why this other cell was not the next, as the rest of a sentence that begins with its name. */
export function whyNotNext(playback: Playback, cell: number, goal: number): string {
  const { container, orderedBy } = playback.recording
  const state = playback.states[cell]
  if (cell === goal) return 'is the goal, which is never marked visited'
  if (state === VISITED) return 'was visited already'
  if (state === FILLED) return 'was filled in already'
  if (!container) return 'is not where the walk leads'
  const { waiting } = CONTAINER_WORDS[container]
  if (state !== WAITING) return `is not ${waiting.toLowerCase()}`
  if (!orderedBy) return `is ${waiting.toLowerCase()}, but has to wait`
  const [its, next] = [cell, playback.cell as number].map((at) => playback.scores?.ofCell(at, playback.step) ?? {})
  const [higher = 0, least = 0] = [its[orderedBy], next[orderedBy]]
  if (higher === least) return 'is as low, but older'
  return formatScore(higher) === formatScore(least) ? 'is a little higher, before rounding' : `has ${formatScores(its)}`
}
