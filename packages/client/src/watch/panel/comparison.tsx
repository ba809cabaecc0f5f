import { SEARCHES } from '@mazemates/model/search/searches'
import { resultsOf } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { Section } from '../../ui/blocks.tsx'
import type { Screening } from '../screening.ts'
import { figure } from '../wording.ts'

export function Comparison({ screening }: { screening: Screening }): JSX.Element {
  const step = screening.step.value
  const results = resultsOf(screening.recipe)
  return (
    <Section title="So far">
      <table class="watch-table" aria-label="Comparison">
        <thead>
          <tr>
            <th scope="col">Search</th>
            <th scope="col">Trail steps</th>
            <th scope="col">Visited</th>
            <th scope="col">Largest frontier</th>
          </tr>
        </thead>
        <tbody>
          {screening.playbacks.value.map(({ length, counts }, place) => {
            const { search, steps } = results[place]
            return (
              <tr key={search}>
                <th scope="row">{SEARCHES[search].label}</th>
                <td>{step < length ? '…' : steps === null ? 'none' : figure(steps)}</td>
                <td>{figure(counts.visited)}</td>
                <td>{figure(counts.largestFrontier)}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
      <p class="watch-promise">The frontier is what waits in a search's stack, queue or heap.</p>
    </Section>
  )
}
