import { hasFinished, type Round } from '@mazemates/protocol/race/state'
import { EyeOff } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { useSession } from '../../room/session.ts'
import { Section } from '../../ui/blocks.tsx'
import { Select } from '../../ui/choices.tsx'
import { useWalker } from '../../walk/room-walker.ts'
import { Countdown } from '../countdown.tsx'
import { FinishBanner } from '../finish-banner.tsx'
import type { Screen } from '../screen.ts'
import { useRaceTime } from '../use-race-time.ts'
import { showFog, showTrail } from './board-layers.ts'
import { Hud } from './hud.tsx'
import { RacerControls } from './racer-controls.tsx'
import { Standings } from './standings.tsx'
import './live.css'

/** How many rows of standings fit above the maze on a phone. */
const PHONE_STANDINGS = 4
/** Stands in for a seat's id, to follow whoever leads. */
const LEADER = { value: -1, label: 'The leader' }

/** The countdown and the race, for a racer or a watcher. Null at other times. */
export function useLiveScreen(board: Board | null): Screen | null {
  const { room, me, race, seats } = useSession()
  const walker = useWalker()
  const round = race.value.round?.results ? null : race.value.round
  const mazeId = round?.maze.id
  const isRacer = me.value.role !== 'spectator' && Boolean(round?.racers.includes(me.value.id))
  const isRunning = round !== null && isRacer && !hasFinished(round, me.value.id)
  const [picked, pick] = useState<number | null>(null)
  const leader = useLeader(isRunning ? null : round)
  const canFollow = !isRunning && !round?.masked
  const followed = canFollow ? (picked ?? leader) : me.value.id

  useLayoutEffect(() => (board ? showFog(board, room) : undefined), [board, room])
  useLayoutEffect(
    () => (board && round && followed !== null ? showTrail(board, room, followed) : undefined),
    [board, room, followed, mazeId],
  )
  useLayoutEffect(() => {
    pick(null)
    board?.fit()
  }, [board, mazeId])

  if (!round) return null
  const { width, height } = round.maze.puzzle.maze
  const racers = seats.value.filter(({ id }) => round.racers.includes(id))
  return {
    scene: {
      label: `The race maze, ${width} by ${height}`,
      input: isRunning ? { mode: 'swipe', onSwipe: walker.swipe } : { mode: 'pan' },
      follow: followed,
      zoomButtons: !isRacer && !round.masked,
    },
    above: (
      <>
        <Hud round={round} isRacer={isRacer} />
        <Standings round={round} most={PHONE_STANDINGS} />
      </>
    ),
    overlay: (
      <>
        {round.masked && !isRacer && (
          <p class="race-hidden">
            <EyeOff aria-hidden />
            The host keeps fog races hidden until they end.
          </p>
        )}
        <Countdown key={mazeId} clock={room} startsAt={round.startsAt} />
        {isRacer && !isRunning && <FinishBanner round={round} showsTime />}
      </>
    ),
    toolbar: (
      <div class="race-controls">
        {isRacer && <RacerControls finished={!isRunning} />}
        {canFollow && (
          <div class="race-follow">
            <Select
              label="Follow"
              options={[LEADER, ...racers.map(({ id, name }) => ({ value: id, label: name }))]}
              value={picked ?? LEADER.value}
              onChange={(seat): void => pick(seat === LEADER.value ? null : seat)}
            />
          </div>
        )}
      </div>
    ),
    panel: (
      <Section title="Standings">
        <Standings round={round} picked={picked} onPick={canFollow ? pick : undefined} />
      </Section>
    ),
    panelTitle: 'Standings',
    mode: isRacer ? 'focus' : undefined,
  }
}

/** The best placed racer who is still running. It is polled once a second, so that the camera does not jump about. */
function useLeader(round: Round | null): number | null {
  const { room } = useSession()
  useRaceTime(round?.startsAt ?? 0, 1000, round ? undefined : 0)
  const standings = round ? room.race.standings() : []
  return (standings.find(({ time }) => time === null) ?? standings[0])?.seat ?? null
}
