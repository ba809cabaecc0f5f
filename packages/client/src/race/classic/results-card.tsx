import type { Puzzle } from '@mazemates/model/puzzle'
import { reviewRuns } from '@mazemates/model/race/review'
import { toGo } from '@mazemates/model/rounds/ranking'
import type { Run } from '@mazemates/model/rounds/round-kind'
import type { RoundResults } from '@mazemates/protocol/race/state'
import { Lightbulb } from 'lucide-preact'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Notice } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { Podium } from '../results/podium.tsx'
import { stopwatch } from '../wording.ts'
import { describeBestTrail, describeStyle } from './wording.ts'

/** With more rows than this, the line about your search goes above the table, where it stays in sight. */
const SHORT_TABLE = 5

interface ResultsCardProps {
  results: RoundResults
  puzzle: Puzzle
  myRun?: Run
}

/** The podium, the table of times and steps or, on terrain, costs, and a line on how you searched. */
export function ResultsCard({ results, puzzle, myRun }: ResultsCardProps): JSX.Element {
  const { me, seats } = useSession()
  const totals = new Map(seats.value.map(({ id, points }) => [id, points]))
  const review = useMemo(() => myRun && reviewRuns(puzzle, [myRun])[0], [puzzle, myRun])
  const style = review?.style && <Notice icon={Lightbulb}>{describeStyle('You', review.style)}</Notice>
  const isLong = results.placings.length > SHORT_TABLE
  return (
    <Podium results={results} kicker={`Round ${results.number} · ${describeBestTrail(results)}`}>
      {isLong && style}
      <table class="race-table" aria-label="Results">
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">Rank</span>
            </th>
            <th>Racer</th>
            <th>Time</th>
            <th>{results.cheapest === undefined ? 'Steps' : 'Cost'}</th>
            <th>Wasted</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {results.placings.map((placing) => {
            const { seat, rank, name, time, steps, wasted, cost = steps, costWasted = wasted, points } = placing
            // Once the points are cleared, the total no longer holds what this round gave.
            const isCounted = points > 0 && (totals.get(seat) ?? points) >= points
            return (
              <tr key={seat} class={classes(seat === me.value.id && 'mine')}>
                <td>{rank}</td>
                <th scope="row" class="truncate">
                  <bdi>{seat === me.value.id ? 'You' : name}</bdi>
                </th>
                <td>{time === null ? `${toGo(placing)} to go` : stopwatch(time, 2)}</td>
                <td>{cost}</td>
                <td>{costWasted}</td>
                <td>
                  {isCounted && <small>+{points}</small>} <b>{totals.get(seat)}</b>
                </td>
              </tr>
            )
          })}
        </tbody>
      </table>
      {!isLong && style}
    </Podium>
  )
}
