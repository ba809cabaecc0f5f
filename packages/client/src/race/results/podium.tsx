import type { RoundResults } from '@mazemates/protocol/race/state'
import { Crown } from 'lucide-preact'
import type { ComponentChildren, JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Scroller } from '../../ui/blocks.tsx'
import { Confetti } from '../confetti.tsx'
import { resultsTitle } from '../wording.ts'

interface PodiumProps {
  results: RoundResults
  /** A short line shown above the title. */
  kicker: string
  /** The full results, which also tell a screen reader all that the podium shows. */
  children: ComponentChildren
}

/** A card in the middle of the stage, with the maze dimmed behind it. */
export function Podium({ results, kicker, children }: PodiumProps): JSX.Element {
  const mySeat = useSession().me.value.id
  const medallists = results.placings.filter(({ time }) => time !== null).slice(0, 3)
  return (
    <>
      <div class="race-veil">
        <Scroller class="race-card" aria-label={kicker}>
          <header>
            <p class="race-kicker">{kicker}</p>
            <h2>{resultsTitle(results, mySeat)}</h2>
          </header>
          {medallists.length > 0 && (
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
          {children}
        </Scroller>
      </div>
      {medallists.length > 0 && <Confetti />}
    </>
  )
}
