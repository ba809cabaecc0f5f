import { SEARCHES } from '@mazemates/model/search/searches'
import { isOnTerrain, resultsOf } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { Section } from '../../ui/blocks.tsx'
import { formatCount } from '../../ui/words.ts'
import type { PlaybackAnimation } from '../animation.ts'

export function Comparison({ animation }: { animation: PlaybackAnimation }): JSX.Element {
  const step = animation.step.value
  const results = resultsOf(animation.recipe)
  const hasCosts = isOnTerrain(animation.recipe)
  return (
    <Section title="So far">
      <table class="watch-table" aria-label="Comparison">
        <thead>
          <tr>
            <th scope="col">Search</th>
            <th scope="col">Trail steps</th>
            {hasCosts && <th scope="col">Cost</th>}
            <th scope="col">Visited</th>
            <th scope="col">Largest frontier</th>
          </tr>
        </thead>
        <tbody>
          {animation.playbacks.value.map(({ length, counts }, place) => {
            const { search, steps, cost } = results[place]
            const atEnd = (figure: number | null): string =>
              step < length ? '…' : figure === null ? 'none' : formatCount(figure)
            return (
              <tr key={search}>
                <th scope="row">{SEARCHES[search].label}</th>
                <td>{atEnd(steps)}</td>
                {hasCosts && <td>{atEnd(cost)}</td>}
                <td>{formatCount(counts.visited)}</td>
                <td>{formatCount(counts.largestFrontier)}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
      <p class="watch-note">The frontier is what waits in a search's stack, queue or heap.</p>
    </Section>
  )
}
