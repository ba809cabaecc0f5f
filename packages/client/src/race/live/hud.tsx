import { counted } from '@mazemates/model/words'
import type { Round } from '@mazemates/protocol/race/state'
import { EllipsisVertical, Hourglass } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { Menu } from '../../ui/menu.tsx'
import { play } from '../../ui/sounds.ts'
import { controlsMenu } from '../../walk/controls.ts'
import { callOffItem } from '../call-off.ts'
import { MuteButton } from '../mute-button.tsx'
import { useRaceTime } from '../use-race-time.ts'
import { ordinal, stopwatch } from '../wording.ts'
import { shownStandings } from './shown-standings.ts'
import { REFRESH_MS } from './standings.tsx'

/** The time left is shown for the last 30 seconds, and each of the last 5 plays a tick. */
const WARNING_SECONDS = 30
const TICKING_SECONDS = 5

interface HudProps {
  round: Round
  isRacer: boolean
}

export function Hud({ round, isRacer }: HudProps): JSX.Element {
  const items = [...(isRacer ? controlsMenu() : []), callOffItem(useSession(), 'race')]
  return (
    <div class="race-hud">
      <Readout round={round} isRacer={isRacer} />
      <MuteButton />
      {items.some(Boolean) && <Menu label="Race menu" variant="ghost" icon={EllipsisVertical} iconOnly items={items} />}
    </div>
  )
}

function Readout({ round, isRacer }: HudProps): JSX.Element {
  const { room, race } = useSession()
  const elapsed = useRaceTime(round.startsAt, REFRESH_MS)
  const standings = shownStandings(room.race.standings(), room.me.id)
  const mine = standings.find(({ seat }) => seat === room.me.id)
  const isRanked = mine && mine.time !== null
  const length = round.endsAt - round.startsAt
  const secondsLeft = Math.max(0, Math.ceil((length - elapsed) / 1000))
  const inGrace = length < race.value.setup.limitSeconds * 1000
  const othersRunning = standings.some(({ time }) => time === null)
  const isEnding = elapsed >= 0 && othersRunning && (inGrace || secondsLeft <= WARNING_SECONDS)
  const ticks = isEnding && mine?.time === null && secondsLeft <= TICKING_SECONDS
  useEffect(() => {
    if (ticks) play('tick')
  }, [ticks, secondsLeft])

  const fieldSize = isRanked ? `of ${standings.length} · round ${round.number}` : counted(standings.length, 'racer')
  return (
    <>
      <strong class="race-rank" data-testid="rank">
        {isRanked ? ordinal(mine.rank) : isRacer ? `Round ${round.number}` : 'Watching'}
      </strong>
      <span class="race-field">
        {isEnding ? (
          <span class="race-ending" data-testid="time-left">
            <Hourglass aria-hidden />
            {secondsLeft} s<span class="race-wide"> left</span>
          </span>
        ) : (
          <span class="muted truncate">{fieldSize}</span>
        )}
      </span>
      <Timer startsAt={round.startsAt} stopsAfter={mine?.time ?? length} />
    </>
  )
}

function Timer({ startsAt, stopsAfter }: { startsAt: number; stopsAfter: number }): JSX.Element {
  const elapsed = useRaceTime(startsAt, 100, stopsAfter)
  return (
    <span class="race-timer" role="timer" aria-label="Race time">
      {stopwatch(Math.min(stopsAfter, Math.max(0, elapsed)))}
    </span>
  )
}
