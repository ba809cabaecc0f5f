import { countdownAt, type Round, rulesOf } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { classes } from '../../ui/classes.ts'
import { play } from '../../ui/sounds.ts'
import { useRaceTime } from '../use-race-time.ts'
import { clockFace } from '../wording.ts'
import { LOOKS } from './looks.ts'
import { Pips } from './pips.tsx'
import { viewOf } from './view.ts'

const REFRESH_MS = 200
/** Each of the last seconds ticks. */
const TICKING_SECONDS = 5
const WARNING_SECONDS = 10

export function RoundHead({ round, headline }: { round: Round; headline?: string }): JSX.Element {
  const { room } = useSession()
  useRaceTime(round.startsAt, REFRESH_MS)
  const match = round.inMatch ? room.match.latest : null
  const { label, rule } = rulesOf(round)
  return (
    <header class="round-head">
      {match && <Pips at={match.played + 1} of={match.rounds.length} />}
      <h2>{label}</h2>
      <p data-testid="headline">{headline ?? LOOKS[round.kind].headline?.(viewOf(room, round)) ?? rule}</p>
      <Clock round={round} />
    </header>
  )
}

/** The time left of the phase that the round is in. */
function Clock({ round }: { round: Round }): JSX.Element {
  const { room } = useSession()
  const { phase } = room
  const endsAt = phase === 'preparing' ? countdownAt(round) : phase === 'countdown' ? round.startsAt : round.endsAt
  const left = -useRaceTime(endsAt, 1000, 0)
  const seconds = Math.max(0, Math.ceil(left / 1000))
  const isUrgent = phase !== 'countdown' && seconds <= TICKING_SECONDS
  useEffect(() => {
    if (isUrgent && seconds > 0) play('tick')
    if (phase === 'racing' && seconds === WARNING_SECONDS) say(`${seconds} seconds left.`)
  }, [isUrgent, seconds])
  return (
    <p
      key={isUrgent && seconds}
      class={classes('round-clock', isUrgent && 'urgent')}
      role="timer"
      aria-label="Time left"
    >
      {phase === 'racing' ? clockFace(left) : seconds}
    </p>
  )
}
