import type { JSX } from 'preact'
import { classes } from '../../ui/classes.ts'

/** How far a match has come: one pip for each of its rounds, lit up to the one that is on. `at` counts from 1. */
export function Pips({ at, of }: { at: number; of: number }): JSX.Element {
  return (
    <div class="party-pips" role="img" aria-label={`Round ${at} of ${of}`}>
      {Array.from({ length: of }, (_, round) => (
        <i key={round} class={classes(round < at && 'lit')} />
      ))}
    </div>
  )
}
