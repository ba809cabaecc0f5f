import { OUTCOME_LABELS } from '@mazemates/model/solvers/outcome-labels'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import type { JSX } from 'preact'
import { classes } from '../../ui/classes.ts'

export function RunVerdict({ run: { verdict } }: { run: Submission }): JSX.Element {
  return (
    <span class={classes('badge', 'watch-verdict', verdict.outcome !== 'solved' && 'short')}>
      {OUTCOME_LABELS[verdict.outcome]}
    </span>
  )
}
