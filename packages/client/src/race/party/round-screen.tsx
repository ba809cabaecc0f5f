import { playsMatches } from '@mazemates/protocol/match/players'
import { hasFinished, type Round, rulesOf } from '@mazemates/protocol/race/state'
import type { Room } from '@mazemates/sdk/room'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { BoardView } from '../../board/board-view.tsx'
import { say } from '../../room/message.ts'
import { type Session, useSession } from '../../room/session.ts'
import { mazeIsShown } from '../../room/use-room-board.ts'
import { classes } from '../../ui/classes.ts'
import { useWalker } from '../../walk/room-walker.ts'
import { useSwipes } from '../../walk/use-swipes.ts'
import { callOffItem } from '../call-off.ts'
import { Countdown } from '../countdown.tsx'
import { FinishBanner } from '../finish-banner.tsx'
import { useEndMatch } from '../match/end-match.ts'
import { ordinal, stopwatch } from '../wording.ts'
import { Decor } from './decor.tsx'
import { PartyFrame } from './frame.tsx'
import { LOOKS } from './looks.ts'
import { ReactionButtons } from './reactions.tsx'
import { RoundBoard } from './round-board.ts'
import { RoundCard } from './round-card.tsx'
import { RoundControls } from './round-controls.tsx'
import { RoundHead } from './round-head.tsx'
import { PointsSoFar, Standings } from './standings.tsx'
import { isTv } from './tv-mode.ts'
import { isRunning, viewOf } from './view.ts'
import './round-screen.css'

/** How many rows of standings each kind of page has. */
const ROWS = { running: 4, watching: 8, tv: 10 }

/** A live round, for a racer, a watcher or the big screen. Key it by the round's maze. */
export function RoundScreen({ round }: { round: Round }): JSX.Element {
  const session = useSession()
  const { room, phase } = session
  const look = LOOKS[round.kind]
  const endMatch = useEndMatch()
  const walker = useWalker()
  const [board, setBoard] = useState<Board | null>(null)
  const [shown, setShown] = useState<RoundBoard | null>(null)
  const preparing = look.usePreparing?.(round, board)
  const runs = isRunning(room, round)
  const steers = runs && phase.value !== 'preparing'
  // Racers can see a watcher's screen too, so it shows nothing of a maze in fog.
  const isInFog = round.fog && !runs

  useSwipes(steers ? walker.swipe : null)
  useEffect(() => say(introduce(session, round)), [])
  useLayoutEffect(() => {
    mazeIsShown.value = true
    const started = board && new RoundBoard(board, room, round.maze.id)
    setShown(started)
    return started?.stop
  }, [board])
  useLayoutEffect(() => {
    if (board) shown?.replace(preparing?.scene ?? {})
  })

  return (
    <PartyFrame world={look.world} actions={[endMatch || callOffItem(session, 'round')]} isPlaying={runs} fills>
      <div class={classes('round', steers && 'steering')} data-phase={phase.value}>
        <RoundHead round={round} headline={preparing?.headline} />
        <div class="round-stage">
          {isInFog ? (
            <p class="round-fog">The fog hides this maze from all but its racers.</p>
          ) : (
            <BoardView label={`The maze of ${rulesOf(round).label}`} onBoard={setBoard}>
              {preparing?.overlay}
              {board && phase.value !== 'preparing' && <Decor round={round} board={board} />}
            </BoardView>
          )}
          <Countdown clock={room} startsAt={round.startsAt} isOnlyHeard={look.hidesWay} />
          {hasFinished(round, room.me.id) && <FinishBanner round={round} />}
        </div>
        <div class="round-side">
          <Beside round={round} most={runs ? ROWS.running : isTv.value ? ROWS.tv : ROWS.watching} />
        </div>
        <div class="round-controls">
          {preparing?.controls ??
            (steers ? (
              <RoundControls walker={walker} controls="compass" />
            ) : (
              !runs && !isTv.value && <Waiting round={round} />
            ))}
        </div>
      </div>
    </PartyFrame>
  )
}

function Beside({ round, most }: { round: Round; most: number }): JSX.Element {
  const { room, phase } = useSession()
  const match = round.inMatch ? room.match.latest : null
  if (phase.value === 'racing') return <Standings round={round} most={most} />
  return match?.played ? <PointsSoFar match={match} most={most} /> : <RoundCard kind={round.kind} />
}

/** What a finisher, a latecomer or a spectator is told in place of the pad. */
function Waiting({ round }: { round: Round }): JSX.Element {
  const { room, me } = useSession()
  const mine = hasFinished(round, me.value.id) && room.race.standings().find(({ seat }) => seat === me.value.id)
  const finish = mine ? `You finished ${ordinal(mine.rank)} in ${stopwatch(mine.time ?? 0, 2)}` : null
  useEffect(() => {
    if (finish) say(`${finish}.`, 'success')
  }, [finish])
  return (
    <>
      <p class={classes('round-waiting', finish && 'finished')}>
        {finish ?? (playsNext(room) ? 'You play from the next round' : 'You are watching')}
      </p>
      <ReactionButtons />
    </>
  )
}

function playsNext({ state, me }: Room): boolean {
  return playsMatches(state, me)
}

function introduce({ room }: Session, round: Round): string {
  const { label, rule } = rulesOf(round)
  const { runner, positions } = viewOf(room, round)
  const at = runner === null ? undefined : positions.get(runner)
  if (at) return `${label}. ${rule}. You are at ${at.x}, ${at.y}.`
  const isLate = playsNext(room) && !round.racers.includes(room.me.id)
  return `You are watching ${label}. ${rule}.${isLate ? ' You play from the next round.' : ''}`
}
