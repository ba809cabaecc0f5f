import { GENERATORS } from '@mazemates/model/generators/generators'
import type { Playback } from '@mazemates/model/playback/playback'
import { SEARCHES } from '@mazemates/model/search/searches'
import type { Recipe } from '@mazemates/protocol/watch/recipe'
import type { JSX } from 'preact'
import { Section, Stat, Stats } from '../../ui/blocks.tsx'
import { formatCount } from '../../ui/words.ts'
import type { PlaybackAnimation } from '../animation.ts'

export interface RunProps {
  animation: PlaybackAnimation
  playback: Playback
}

export function Counts({ animation, playback }: RunProps): JSX.Element {
  animation.step.value
  const { open, closed, visited } = playback.counts
  return (
    <Stats>
      <Stat label="Open" value={open} />
      <Stat label="Closed" value={closed} />
      <Stat label="Visited" value={visited} />
    </Stats>
  )
}

/** The counts in brief, for a phone whose bottom sheet is closed. */
export function BriefCounts({ animation, playback }: RunProps): JSX.Element {
  animation.step.value
  const { counts } = playback
  return (
    <dl class="watch-brief">
      {(['open', 'closed', 'visited'] as const).map((name) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatCount(counts[name])}</dd>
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
