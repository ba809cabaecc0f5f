import { VISITED } from '@mazemates/model/maze'
import { FILLED, WAITING } from '@mazemates/model/playback/cell-states'
import type { Playback } from '@mazemates/model/playback/playback'
import type { SearchName } from '@mazemates/model/search/searches'
import { CONTAINER_WORDS, formatScores } from '../wording.ts'

/** The searches that walk have no container to explain them. */
const WALKS: Partial<Record<SearchName, string>> = {
  'wall-follower': 'It is the first new cell that the left hand leads to.',
  tremaux: 'It is the first new cell down a passage with no chalk, trying north, south, east and west.',
}

/** Whether the container gave out cells that were already visited, just before this step's. */
function droppedOthers({ recording: { steps, pseudocode }, step }: Playback): boolean {
  const isAction = (back: number, action: string): boolean => pseudocode[steps.lines[step - back]]?.action === action
  return isAction(3, 'look') && isAction(4, 'take')
}

/** Why this step's cell was the next to be visited. */
export function whyNext(playback: Playback, search: SearchName): string {
  const { container, orderedBy } = playback.recording
  if (!container) return WALKS[search] ?? ''
  const scores = playback.scores?.ofCell(playback.cell as number, playback.step)
  const reason = scores
    ? `It had the least ${orderedBy} in the heap: ${formatScores(scores)}`
    : `It was ${CONTAINER_WORDS[container].next}`
  const isTied = scores && playback.container(1)?.entries[0]?.priority === scores[orderedBy ?? 'g']
  const tie = isTied ? ' Of equals, the newest goes first.' : ''
  return `${reason}${droppedOthers(playback) ? ', once visited cells were dropped' : ''}.${tie}`
}

/** Why this other cell was not the next, as the rest of a sentence that begins with its name. */
export function whyNotNext(playback: Playback, cell: number): string {
  const { container, orderedBy } = playback.recording
  const state = playback.states[cell]
  if (state === VISITED || state === FILLED) return 'was visited already'
  if (!container) return 'is not where the walk leads'
  const { waiting } = CONTAINER_WORDS[container]
  if (state !== WAITING) return `is not ${waiting.toLowerCase()}`
  if (!orderedBy) return `is ${waiting.toLowerCase()}, but has to wait`
  const [its, next] = [cell, playback.cell as number].map((at) => playback.scores?.ofCell(at, playback.step) ?? {})
  if (its[orderedBy] === next[orderedBy]) return 'is as low, but older'
  return `has ${formatScores(its)}`
}
