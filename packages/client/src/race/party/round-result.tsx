import { toGo } from '@mazemates/model/rounds/ranking'
import type { Placing, Round, RoundResults } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { ordinal, resultsTitle, stopwatch } from '../wording.ts'
import { LOOKS } from './looks.ts'
import { type Row, Rows } from './rows.tsx'
import { useViewer } from './tv-mode.ts'
import './round-result.css'

interface RoundResultProps {
  /** A round that has its results. */
  round: Round
  /** How many racers it lists. The viewer is always one of them. */
  most?: number
}

/** A finished round's own result: who won, each racer's time or score, and what its kind adds. */
export function RoundResult({ round, most = 8 }: RoundResultProps): JSX.Element {
  const results = round.results as RoundResults
  const { Results, describeScore } = LOOKS[round.kind]
  const viewer = useViewer()
  const mine = results.placings.find(({ seat }) => seat === viewer)
  function describe(placing: Placing): string {
    const { time, score } = placing
    if (score !== undefined) return describeScore?.(score) ?? String(score)
    return time === null ? `${toGo(placing)} to go` : stopwatch(time, 2)
  }
  const rows = results.placings.map((placing): Row => ({ ...placing, id: placing.seat, tally: describe(placing) }))
  return (
    <section class="round-result" aria-label="Result of the round">
      <header>
        <h2>{resultsTitle(results, viewer)}</h2>
        {mine && mine.rank > 1 && <p>{`You came ${ordinal(mine.rank)} of ${rows.length}`}</p>}
      </header>
      <Rows label="Results" rows={rows} most={most} />
      {Results && <Results round={round} />}
    </section>
  )
}
