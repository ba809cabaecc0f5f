import type { Maze } from '@mazemates/model/maze'
import type { Playback } from '@mazemates/model/playback/playback'
import { nameCell } from '@mazemates/model/position'
import type { RunOutcome, Verdict } from '@mazemates/model/solvers/judge'
import { counted, formatCount } from '@mazemates/model/words'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import { isolate } from '../../ui/words.ts'

const ENDINGS: Record<Exclude<RunOutcome, 'solved'>, string> = {
  unsolved: 'did not solve the maze',
  illegal: 'broke a rule',
  failed: 'failed before it solved the maze',
  'timed-out': 'ran out of time',
}

export function nameRun({ name, number }: Submission): string {
  return `${isolate(name)}, run ${number}`
}

/** The figures by which a run is ranked: a mouse's score, or a search's visits and trail. */
export function figuresOf({ score, crashes, visits, steps, cost }: Verdict): string {
  const figures =
    score === null
      ? [
          counted(visits, 'visit'),
          steps !== null && counted(steps, 'step'),
          cost !== steps && `cost ${formatCount(cost ?? 0)}`,
        ]
      : [`score ${formatCount(score)}`, crashes > 0 && counted(crashes, 'crash', 'crashes')]
  return figures.filter(Boolean).join(' · ')
}

export function describeRunEnd({ name, verdict }: Submission): string {
  const program = `${isolate(name)}'s program`
  if (verdict.outcome !== 'solved') return `${program} ${ENDINGS[verdict.outcome]}. ${verdict.fault ?? ''}`.trim()
  if (verdict.score === null && verdict.steps === null) return `${program} is right: there is no trail.`
  const way = verdict.cheapest ? 'by a cheapest trail' : 'though not by a cheapest trail'
  return `${program} solved the maze, ${way}: ${figuresOf(verdict).replaceAll(' · ', ', ')}.`
}

/** What the program did at the step on the screen. */
export function describeStep({ recording, line, cell }: Playback, maze: Maze): string {
  if (line === null) return 'It has not begun.'
  const { text } = recording.pseudocode[line]
  return `It ${text}${cell === null ? '' : ` ${nameCell(maze.positionOf(cell))}`}.`
}
