import { SEARCHES } from '@mazemates/model/search/searches'
import { resultsOf } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import type { PlaybackAnimation } from './animation.ts'
import { RunVerdict } from './programs/run-verdict.tsx'
import { nameRun } from './programs/wording.ts'
import { Verdict } from './verdict.tsx'
import { nameSearch } from './wording.ts'

/** One side of a comparison: someone's program, or one of our searches. */
export interface Contender {
  readonly label: string
  /** The label, with any unusual options. */
  readonly name: string
  readonly verdict: JSX.Element
  /** Of its trail, if it gave one. */
  readonly steps: number | null
  readonly cost: number | null
  /** Only a mouse has one. */
  readonly score: number | null
  /** We cannot see inside a program's stack or queue. */
  readonly showsFrontier: boolean
}

/** In the order of the animation's playbacks. */
export function contendersOf({ recipe, submissions }: PlaybackAnimation): Contender[] {
  if (recipe.kind === 'carve') return []
  const programs = submissions.map((run) => {
    const name = nameRun(run)
    return { ...run.verdict, label: name, name, verdict: <RunVerdict run={run} />, showsFrontier: false }
  })
  const searches = resultsOf(recipe).map((result) => ({
    ...result,
    label: SEARCHES[result.search].label,
    name: nameSearch(recipe, result.search),
    verdict: <Verdict recipe={recipe} result={result} />,
    score: null,
    showsFrontier: true,
  }))
  return [...programs, ...searches]
}
