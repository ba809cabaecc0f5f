import { SEARCH_NAMES, SEARCHES, type SearchName } from '@mazemates/model/search/searches'
import { counted } from '@mazemates/model/words'
import type { Submission } from '@mazemates/protocol/watch/submissions'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Notice, Section, Stat, Stats } from '../../ui/blocks.tsx'
import { type Option, Select } from '../../ui/choices.tsx'
import type { PlaybackAnimation } from '../animation.ts'
import { tellDifference } from './differences.tsx'
import { describeRunEnd, describeStep, nameRun } from './wording.ts'

export const SEARCH_OR_NONE: Option<SearchName | ''>[] = [
  { value: '', label: 'None of our searches' },
  ...SEARCH_NAMES.map((value) => ({ value, label: SEARCHES[value].label })),
]

/** The panel of a playback of programs. */
export function RunDetails({ animation }: { animation: PlaybackAnimation }): JSX.Element {
  const me = useSession().me.value.id
  const { submissions, checkedAgainst, isComparison } = animation
  const search = checkedAgainst.value
  const differences = animation.differences.value
  const cut = submissions.filter(({ isCut }) => isCut)
  return (
    <>
      {!isComparison && submissions.map((run) => <Figures key={run.id} animation={animation} run={run} />)}
      {cut.map((run) => (
        <Notice key={run.id} tone="warning">
          {nameRun(run)} was too long to send whole. This is its beginning, and it is judged by that.
        </Notice>
      ))}
      <Section title="Check the visits against">
        <Select
          label="Check the visits against"
          hideLabel
          options={SEARCH_OR_NONE}
          value={search ?? ''}
          onChange={(chosen): void => {
            checkedAgainst.value = chosen || null
          }}
        />
        {search &&
          differences.map((difference, place) => (
            <Notice key={submissions[place].id} tone={difference ? 'warning' : 'success'}>
              {isComparison && <b>{nameRun(submissions[place])}. </b>}
              {tellDifference(submissions[place], difference, search, me)}
            </Notice>
          ))}
      </Section>
    </>
  )
}

function Figures({ animation, run }: { animation: PlaybackAnimation; run: Submission }): JSX.Element {
  animation.step.value
  const playback = animation.playbacks.value.at(0)
  const { score, moves, turns, crashes, visits, steps, cost } = run.verdict
  const figures =
    score === null
      ? { Visits: visits, 'Trail steps': steps ?? 'none', ...(cost !== steps && { Cost: cost ?? 0 }) }
      : { Score: score, Moves: moves, Turns: turns }
  return (
    <Section title="The whole run">
      <Stats>
        {Object.entries(figures).map(([label, value]) => (
          <Stat key={label} label={label} value={value} />
        ))}
      </Stats>
      {crashes > 0 && <p class="watch-note">It has {counted(crashes, 'crash', 'crashes')} in all.</p>}
      <p class="watch-note" data-testid="run-step">
        {animation.isOver.value ? describeRunEnd(run) : playback && describeStep(playback, animation.puzzle.maze)}
      </p>
    </Section>
  )
}
