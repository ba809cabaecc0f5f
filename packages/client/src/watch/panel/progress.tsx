import type { Playback } from '@mazemates/model/playback/playback'
import type { JSX } from 'preact'
import { Section, Stat, Stats } from '../../ui/blocks.tsx'
import type { Screening } from '../screening.ts'
import { figure } from '../wording.ts'

export interface RunProps {
  screening: Screening
  playback: Playback
}

export function Counts({ screening, playback }: RunProps): JSX.Element {
  screening.step.value
  const { open, closed, visited } = playback.counts
  return (
    <Stats>
      <Stat label="Open" value={open} />
      <Stat label="Closed" value={closed} />
      <Stat label="Visited" value={visited} />
    </Stats>
  )
}

/** For the bar of a phone's closed sheet. */
export function BriefCounts({ screening, playback }: RunProps): JSX.Element {
  screening.step.value
  const { counts } = playback
  return (
    <dl class="watch-brief">
      {(['open', 'closed', 'visited'] as const).map((name) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(counts[name])}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Pseudocode({ screening, playback }: RunProps): JSX.Element {
  screening.step.value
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
