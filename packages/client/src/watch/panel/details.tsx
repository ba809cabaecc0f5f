import { GENERATORS } from '@mazemates/model/generators/generators'
import type { Playback } from '@mazemates/model/playback/playback'
import { SEARCHES } from '@mazemates/model/search/searches'
import { formatCount } from '@mazemates/model/words'
import type { Recipe } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { Section, Stat, Stats } from '../../ui/blocks.tsx'
import type { PlaybackAnimation } from '../animation.ts'

export interface RunProps {
  animation: PlaybackAnimation
  playback: Playback
}

/** Beside a heap, the labs' Open and Closed would read as the open and closed sets, so those sets are counted instead. */
function countsOf({ animation, playback }: RunProps): Record<string, number> {
  animation.step.value
  const { open, closed, visited, waiting } = playback.counts
  if (playback.recording.orderedBy) return { Unreached: open - waiting, Waiting: waiting, Visited: visited }
  return { Open: open, Closed: closed, Visited: visited }
}

export function Counts(run: RunProps): JSX.Element {
  return (
    <Stats>
      {Object.entries(countsOf(run)).map(([label, value]) => (
        <Stat key={label} label={label} value={value} />
      ))}
    </Stats>
  )
}

/** The counts in brief, for a phone whose bottom sheet is closed. */
export function BriefCounts(run: RunProps): JSX.Element {
  return (
    <dl class="watch-brief">
      {Object.entries(countsOf(run)).map(([label, value]) => (
        <div key={label}>
          <dt>{label.toLowerCase()}</dt>
          <dd>{formatCount(value)}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Pseudocode({ animation, playback }: RunProps): JSX.Element {
  animation.step.value
  return (
    <Section title="What it is doing">
      <ol class="watch-code" aria-label="Pseudocode">
        {playback.recording.pseudocode.map(({ text }, line) => (
          <li
            key={line}
            aria-current={line === playback.line ? 'step' : undefined}
            style={{ '--indent': text.search(/\S/) }}
          >
            {text.trim()}
          </li>
        ))}
      </ol>
    </Section>
  )
}

/** What each search or generator in the recipe guarantees. */
export function Guarantees({ recipe }: { recipe: Recipe }): JSX.Element {
  const algorithms =
    recipe.kind === 'carve'
      ? [{ label: GENERATORS[recipe.generator].label, promise: GENERATORS[recipe.generator].about }]
      : recipe.results.map(([search]) => SEARCHES[search])
  return (
    <ul class="watch-guarantees">
      {algorithms.map(({ label, promise }) => (
        <li key={label} class="watch-note">
          <b>{label}.</b> {promise}
        </li>
      ))}
    </ul>
  )
}
