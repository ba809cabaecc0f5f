import { averageTrials, countLowest, type Trial } from '@mazemates/model/search/experiment'
import { SEARCHES } from '@mazemates/model/search/searches'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Segmented } from '../../ui/choices.tsx'

const MEASURES = {
  shareVisited: { label: 'Visited', caption: 'Share of the open cells visited' },
  steps: { label: 'Steps', caption: 'Steps in the trail found' },
  cost: { label: 'Cost', caption: 'Cost of the trail found' },
  largestFrontier: { label: 'Frontier', caption: 'Most entries held at once' },
}
type Measure = keyof typeof MEASURES

const OPTIONS = (Object.keys(MEASURES) as Measure[]).map((value) => ({ value, label: MEASURES[value].label }))
/** Dots are spread over this many lines, so that near ones don't hide each other. */
const LANES = 5

/** A bar for each search's mean, and over it a dot for each maze. */
export function ExperimentChart({ trials }: { trials: readonly Trial[] }): JSX.Element {
  const [measure, setMeasure] = useState<Measure>('shareVisited')
  const isShare = measure === 'shareVisited'
  const greatest = Math.max(1, ...trials.map((trial) => trial[measure] ?? 0))
  // An even end gives the axis a whole number in its middle.
  const most = isShare ? 1 : greatest + (greatest % 2)
  const averages = averageTrials(trials)
  // One long trail can dwarf the other bars, so a count says which search did best.
  const contest = averages.length > 1 && (measure === 'steps' || measure === 'cost') ? measure : null
  const { format } = new Intl.NumberFormat('en', { style: isShare ? 'percent' : 'decimal', maximumFractionDigits: 1 })
  const dotOf = ({ maze, [measure]: value }: Trial): string =>
    value === null ? '' : `M${(100 * value) / most} ${1 + (maze % LANES)}h0`
  return (
    <figure class="watch-chart">
      <Segmented label="Measure" hideLabel options={OPTIONS} value={measure} onChange={setMeasure} />
      <ul aria-label={MEASURES[measure].caption}>
        {averages.map(({ search, mazes, solved, [measure]: mean }) => (
          <li key={search}>
            <span>
              {SEARCHES[search].label}
              {solved < mazes && <small class="unsolved">{` solved ${solved} of ${mazes}`}</small>}
              {contest && <small>{` lowest on ${countLowest(trials, search, contest)} of ${mazes}`}</small>}
            </span>
            <svg viewBox={`0 0 100 ${LANES + 1}`} preserveAspectRatio="none" aria-hidden="true">
              <rect width={(100 * (mean ?? 0)) / most} height={LANES + 1} />
              <path d={trials.map((trial) => (trial.search === search ? dotOf(trial) : '')).join('')} />
            </svg>
            <b>{mean === null ? 'none' : format(mean)}</b>
          </li>
        ))}
      </ul>
      <div class="watch-axis" aria-hidden="true">
        {[0, most / 2, most].map((tick) => (
          <span key={tick}>{format(tick)}</span>
        ))}
      </div>
      <figcaption class="muted">{MEASURES[measure].caption}. A bar is the mean, and a dot is one maze.</figcaption>
    </figure>
  )
}
