import { formatCount } from '@mazemates/model/words'
import { isOnTerrain } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { Section } from '../../ui/blocks.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import { contendersOf } from '../contenders.tsx'

export function Comparison({ animation }: { animation: PlaybackAnimation }): JSX.Element {
  const step = animation.step.value
  const contenders = contendersOf(animation)
  const hasScores = contenders.some(({ score }) => score !== null)
  const hasFrontiers = contenders.every(({ showsFrontier }) => showsFrontier)
  const hasCosts = isOnTerrain(animation.recipe) || contenders.some(({ steps, cost }) => steps !== cost)
  return (
    <Section title="So far">
      <table class="watch-table" aria-label="Comparison">
        <thead>
          <tr>
            <th scope="col">Search</th>
            <th scope="col">Trail steps</th>
            {hasCosts && <th scope="col">Cost</th>}
            <th scope="col">Visited</th>
            {hasFrontiers && <th scope="col">Largest frontier</th>}
            {hasScores && <th scope="col">Score</th>}
          </tr>
        </thead>
        <tbody>
          {animation.playbacks.value.map(({ length, counts }, place) => {
            const { label, steps, cost, score } = contenders[place]
            const atEnd = (figure: number | null): string =>
              step < length ? '…' : figure === null ? 'none' : formatCount(figure)
            return (
              <tr key={place}>
                <th scope="row">{label}</th>
                <td>{atEnd(steps)}</td>
                {hasCosts && <td>{atEnd(cost)}</td>}
                <td>{formatCount(counts.visited)}</td>
                {hasFrontiers && <td>{formatCount(counts.largestFrontier)}</td>}
                {hasScores && <td>{atEnd(score)}</td>}
              </tr>
            )
          })}
        </tbody>
      </table>
      {hasFrontiers && <p class="watch-note">The frontier is what waits in a search's stack, queue or heap.</p>}
    </Section>
  )
}
