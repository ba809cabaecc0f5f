import { GENERATORS } from '@mazemates/model/generators/generators'
import { SEARCHES } from '@mazemates/model/search/searches'
import type { Recipe } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'

/** What each of a recipe's algorithms promises. */
export function Promises({ recipe }: { recipe: Recipe }): JSX.Element {
  const algorithms =
    recipe.kind === 'carve'
      ? [{ label: GENERATORS[recipe.generator].label, promise: GENERATORS[recipe.generator].about }]
      : recipe.results.map(([search]) => SEARCHES[search])
  return (
    <ul class="watch-promises">
      {algorithms.map(({ label, promise }) => (
        <li key={label} class="watch-promise">
          <b>{label}.</b> {promise}
        </li>
      ))}
    </ul>
  )
}
