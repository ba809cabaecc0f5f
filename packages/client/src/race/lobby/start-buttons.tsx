import { type RaceSetup, rulesOf } from '@mazemates/protocol/race/state'
import { Check, Flag, Repeat, Shuffle, Trophy } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Button } from '../../ui/button.tsx'
import { Select } from '../../ui/choices.tsx'
import { describeCourse } from '../classic/wording.ts'
import { KIND_OPTIONS } from '../match/wording.ts'
import { leaveResult } from '../party/shows-party.ts'
import { useSettled } from '../use-settled.ts'
import { listNames } from '../wording.ts'
import { useLobby } from './use-lobby.ts'

/** The main button between rounds. It starts the race for a host or a stand-in, and makes a player ready. */
export function StartButtons({ rematch = false }: { rematch?: boolean }): JSX.Element {
  const { race, whyNot } = useSession()
  const { amReady, prepare } = useLobby()
  const settled = useSettled(rematch)
  const starting = useRef(false)
  const bar = useRef<HTMLDivElement>(null)
  const mayStart = !whyNot('run') && !whyNot('edit')
  const { setup, round } = race.value
  const otherMaze = setup.maze === 'fresh' ? 'same' : 'fresh'

  useEffect(() => {
    // Take the focus only if no control has it, which is when it rests on an ancestor of the bar.
    if (rematch && document.activeElement?.contains(bar.current)) bar.current?.querySelector('button')?.focus()
  }, [settled])

  async function go(changes?: Pick<RaceSetup, 'maze'>): Promise<void> {
    if (starting.current) return
    starting.current = true
    if (mayStart) await prepare('start-race', { kind: setup.kind, ...changes })
    else if (!changes) await prepare('set-ready', { ready: !amReady })
    else if (await prepare('set-race', changes)) await prepare('set-ready', { ready: true })
    starting.current = false
  }

  const waiting = amReady && !mayStart
  return (
    <div ref={bar} class="race-start">
      {!rematch && <p>{describeSingleRound(setup)}</p>}
      <p class="muted truncate" aria-live="polite">
        <NextRoundStatus rematch={rematch} />
      </p>
      {!whyNot('play') && (
        <div class="race-start-buttons">
          {!rematch && mayStart && (
            <Select
              label="Kind of round"
              hideLabel
              options={KIND_OPTIONS}
              value={setup.kind}
              onChange={(kind): void => void prepare('set-race', { kind })}
            />
          )}
          <Button
            large={rematch}
            variant={rematch && !waiting ? 'primary' : undefined}
            class={waiting ? 'race-waiting' : undefined}
            icon={waiting ? Check : Flag}
            title={waiting ? 'Press again if you are not' : undefined}
            disabled={!settled}
            onClick={(): void => void go()}
          >
            {waiting ? 'You are ready' : rematch ? 'Rematch' : mayStart ? 'Start race' : 'Ready'}
          </Button>
          {rematch && !whyNot('lead') && (
            <Button
              large
              icon={otherMaze === 'same' ? Repeat : Shuffle}
              disabled={!settled}
              onClick={(): void => void go({ maze: otherMaze })}
            >
              {otherMaze === 'same' ? 'Same maze' : 'New maze'}
            </Button>
          )}
          {rematch && round && (
            <Button large icon={Trophy} disabled={!settled} onClick={(): void => leaveResult(round.number)}>
              Game night
            </Button>
          )}
        </div>
      )}
    </div>
  )
}

function describeSingleRound(setup: RaceSetup): string {
  const { label, rule } = rulesOf(setup)
  return setup.kind === 'classic'
    ? `Or one Classic race. ${describeCourse(setup)}`
    : `Or one round of ${label}. ${rule}`
}

/** What the next round is waiting for. */
function NextRoundStatus({ rematch }: { rematch?: boolean }): string {
  const { race, settings, whyNot, isLeaderless } = useSession()
  const { racers, ready, unready, amReady, away } = useLobby()
  const next = `Next: ${describeCourse(race.value.setup).replace(/^./, (first) => first.toLowerCase())}`
  if (whyNot('play')) return 'The next race will show here'
  if (isLeaderless.value) return 'Waiting for the host, who is away'
  if (amReady && unready.length > 0) return `Waiting for ${listNames(unready)}`
  if (amReady) return away.length > 0 ? `Waiting for ${listNames(away)} to reconnect` : 'Waiting for the host'
  if (ready.length > 3) return `${racers.length - unready.length} of ${racers.length} are ready`
  if (ready.length > 0) {
    const who = `${listNames(ready)} ${ready.length > 1 ? 'are' : 'is'} ready`
    return rematch ? `${who}. ${next}` : who
  }
  if (rematch) return next
  if (!whyNot('run')) return ''
  return settings.value.onlyHostLeads ? 'Tell the host that you are ready' : 'It starts when everyone is ready'
}
