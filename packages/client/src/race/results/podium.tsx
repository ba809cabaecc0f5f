import type { Puzzle } from '@mazemates/model/puzzle'
import { reviewRuns } from '@mazemates/model/race/review'
import type { Run } from '@mazemates/protocol/race/commands'
import type { RoundResults } from '@mazemates/protocol/race/state'
import { Crown, Lightbulb } from 'lucide-preact'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Notice } from '../../ui/blocks.tsx'
import { classes } from '../../ui/classes.ts'
import { counted } from '../../ui/words.ts'
import { Card } from '../card.tsx'
import { Confetti } from '../confetti.tsx'
import { describeStyle, headline, stopwatch } from '../wording.ts'

/** Under more rows than this, the line about your search would be out of sight. */
const SHORT_TABLE = 5

interface PodiumProps {
  results: RoundResults
  puzzle: Puzzle
  myRun?: Run
}

export function Podium({ results, puzzle, myRun }: PodiumProps): JSX.Element {
  const mySeat = useSession().me.value.id
  const review = useMemo(() => myRun && reviewRuns(puzzle, [myRun])[0], [puzzle, myRun])
  const medallists = results.placings.filter(({ time }) => time !== null).slice(0, 3)
  const style = review?.style && <Notice icon={Lightbulb}>{describeStyle('You', review.style)}</Notice>
  const isLong = results.placings.length > SHORT_TABLE
  return (
    <>
      <Card
        kicker={`Round ${results.number} · shortest trail ${counted(results.shortest, 'step')}`}
        title={headline(results, mySeat)}
      >
        {medallists.length > 0 && (
          // The table says all of this again.
          <div class="race-podium" aria-hidden>
            {medallists.map((placing) => (
              <div key={placing.seat} data-rank={placing.rank}>
                {placing.rank === 1 && <Crown />}
                <Avatar seat={{ ...placing, id: placing.seat }} />
                <bdi class="truncate">{placing.seat === mySeat ? 'You' : placing.name}</bdi>
                <b>{placing.rank}</b>
              </div>
            ))}
          </div>
        )}
        {isLong && style}
        <ResultsTable results={results} />
        {!isLong && style}
      </Card>
      {medallists.length > 0 && <Confetti />}
    </>
  )
}

function ResultsTable({ results }: { results: RoundResults }): JSX.Element {
  const { me, seats } = useSession()
  const totals = new Map(seats.value.map(({ id, points }) => [id, points]))
  return (
    <table class="race-table" aria-label="Results">
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">Rank</span>
          </th>
          <th>Racer</th>
          <th>Time</th>
          <th>Steps</th>
          <th>Wasted</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {results.placings.map(({ seat, rank, name, time, left, steps, wasted, points }) => (
          <tr key={seat} class={classes(seat === me.value.id && 'mine')}>
            <td>{rank}</td>
            <th scope="row" class="truncate">
              <bdi>{seat === me.value.id ? 'You' : name}</bdi>
            </th>
            <td>{time === null ? `${left} to go` : stopwatch(time, 2)}</td>
            <td>{steps}</td>
            <td>{wasted}</td>
            <td>
              {points > 0 && <small>+{points}</small>} <b>{totals.get(seat)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
