import { firstDifference } from '@mazemates/model/playback/first-difference'
import { recordProgram } from '@mazemates/model/playback/record-program'
import { type RunEvent, type RunRecord, readEvents, wordFor } from '@mazemates/model/solvers/record'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import { packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { fingerprintOf, type ProgramsRecipe } from '@mazemates/protocol/watch/recipe'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import type { Submitting } from '@mazemates/protocol/watch/submitting'
import { isRude } from '../people/word-filter.ts'
import { hashOf } from '../secrets.ts'
import type { Kept } from './shelf.ts'

/** The word filter is slow, and a program's labels repeat. Texts past this many different ones count as rude. */
const MOST_TEXTS_FILTERED = 5000

export interface Checked extends Omit<Kept, 'origin'>, Pick<Submission, 'verdict' | 'claim'> {
  /** Of its playback alone. */
  readonly recipe: Omit<ProgramsRecipe, 'submissions'>
}

/** The record's events with each rude text cleared instead, or null if none is rude. The steps stay the same. */
function withoutRudeTexts(record: RunRecord): string | null {
  const judged = new Map<string, boolean>()
  function isHidden(text: string): boolean {
    if (!/[a-z]/i.test(text)) return false
    if (!judged.has(text) && judged.size < MOST_TEXTS_FILTERED) judged.set(text, isRude(text))
    return judged.get(text) ?? true
  }
  const events = readEvents(record) as RunEvent[]
  const polite = events.map((event): RunEvent => {
    return event.kind === 'text' && isHidden(event.text) ? { kind: 'clear-text', cell: event.cell } : event
  })
  return polite.some((event, at) => event !== events[at]) ? polite.map(wordFor).join(' ') : null
}

/** Plays a record through by the rules. Nothing that the sender says of the outcome is read. */
export function checkSubmission({
  maze: sent,
  record,
  goals,
  as: search,
}: Pick<Submitting, 'maze' | 'record' | 'goals' | 'as'>): Answer<Checked> {
  const puzzle = unpackPuzzle(sent)
  const recorded = recordProgram(puzzle, { record, goals })
  if (!recorded.ok) return refuse('malformed', recorded.message)
  const { recording, verdict, course } = recorded
  // Packed afresh, so that the same maze always has the same bytes, and they do not hold on to the request's.
  const maze = packPuzzle(puzzle)
  const ends = { start: course.start, goal: course.goals[0] }
  const goalCells = [...new Set(course.goals.map((goal) => puzzle.maze.indexOf(goal)))]
  const layers = Object.values(maze.layers ?? {}).map(hashOf)
  return {
    ok: true,
    run: { maze, record, goals },
    politeEvents: withoutRudeTexts(record),
    mazeHash: hashOf(JSON.stringify([maze.width, maze.height, hashOf(maze.grid), layers, course.start, goalCells])),
    verdict,
    claim: search && { search, difference: firstDifference(course, recording, search, record.isCut) },
    recipe: { kind: 'programs', ...ends, results: [], ...fingerprintOf([recording]) },
  }
}
