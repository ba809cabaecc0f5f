import { type Round, type RoundResults, rulesOf } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { Scroller } from '../../ui/blocks.tsx'
import { Button } from '../../ui/button.tsx'
import { play } from '../../ui/sounds.ts'
import { Confetti } from '../confetti.tsx'
import { useLobby } from '../lobby/use-lobby.ts'
import { useSettled } from '../use-settled.ts'
import { listNames, ordinal, resultsTitle } from '../wording.ts'
import { PartyFrame } from './frame.tsx'
import { LOOKS } from './looks.ts'
import { RoundResult } from './round-result.tsx'
import { isTv, useViewer } from './tv-mode.ts'

/** Where a single round ends. Key it by the round's maze. */
export function ResultScreen({ round, onLeave }: { round: Round; onLeave(): void }): JSX.Element {
  const { race, whyNot } = useSession()
  const { amReady, racers, ready, unready, prepare } = useLobby()
  const isSettled = useSettled()
  const results = round.results as RoundResults
  const viewer = useViewer()
  const mine = results.placings.find(({ seat }) => seat === viewer)
  const mayStart = !whyNot('run') && !whyNot('edit')
  // Being ready asks for the kind that the room has chosen, which may be another.
  const mayAsk = !whyNot('play') && !isTv.value && race.value.setup.kind === round.kind

  useEffect(() => {
    const title = resultsTitle(results, viewer).replace(/\w$/, '$&.')
    say(mine && mine.rank > 1 ? `${title} You came ${ordinal(mine.rank)}.` : title, 'success')
    play('fanfare')
  }, [])

  function again(): void {
    void (mayStart ? prepare('start-race', { kind: round.kind }) : prepare('set-ready', { ready: !amReady }))
  }
  return (
    <PartyFrame world={LOOKS[round.kind].world}>
      <div class="party-between">
        <p class="party-kicker">{rulesOf(round).label}</p>
        <Scroller aria-label="Results">
          <RoundResult round={round} />
        </Scroller>
        <div class="party-buttons">
          {mayStart && ready.length > 0 && <p>{`${listNames(ready)} would play again`}</p>}
          {(mayStart || mayAsk) && (
            <Button class="party-button" variant="primary" disabled={!isSettled} onClick={again}>
              {amReady && !mayStart ? `Ready: ${racers.length - unready.length} of ${racers.length}` : 'Again'}
            </Button>
          )}
          <Button class="party-button" disabled={!isSettled} onClick={onLeave}>
            Back to the lobby
          </Button>
        </div>
      </div>
      {(mine?.rank === 1 || isTv.value) && <Confetti />}
    </PartyFrame>
  )
}
