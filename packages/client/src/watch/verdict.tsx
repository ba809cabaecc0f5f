import { counted, formatCount } from '@mazemates/model/words'
import { isOnTerrain, type Result } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { classes } from '../ui/classes.ts'
import { excessOf, fellShort, type SearchingRecipe } from './wording.ts'

interface VerdictProps {
  recipe: SearchingRecipe
  result: Result
}

function verdictOf({ recipe, result }: VerdictProps): string {
  const { outcome, steps, cost } = result
  if (steps === null || cost === null) return outcome === 'gave-up' ? 'Gave up' : 'No trail'
  const excess = excessOf(recipe, result)
  const parts = [counted(steps, 'step'), isOnTerrain(recipe) && `cost ${formatCount(cost)}`]
  return parts.filter(Boolean).join(' · ') + (excess > 0 ? ` (+${formatCount(excess)})` : '')
}

/** How a search ended. It is green only for a trail that no other is known to beat. */
export function Verdict(props: VerdictProps): JSX.Element {
  return (
    <span class={classes('badge', 'watch-verdict', fellShort(props.recipe, props.result) && 'short')}>
      {verdictOf(props)}
    </span>
  )
}
