import type { Position } from '@mazemates/model/position'
import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { useRoomValue, useSession } from '../../room/session.ts'
import { classes } from '../../ui/classes.ts'
import { play } from '../../ui/sounds.ts'
import { useRaceTime } from '../use-race-time.ts'
import { LOOKS } from './looks.ts'

const GO_MS = 500
const COUNTED_FROM = 3
/** The marker stays this long into the round, unless its racer moves. */
const MARKER_MS = 4000

/** 3, 2, 1, Go. Where racers must look at the maze instead, it is only heard, and the clock counts. */
export function Countdown({ round }: { round: Round }): JSX.Element {
  const elapsed = useRaceTime(round.startsAt, GO_MS, GO_MS)
  const count = Math.ceil(-elapsed / 1000)
  const word = elapsed >= GO_MS || count > COUNTED_FROM ? '' : count > 0 ? String(count) : 'Go!'
  useEffect(() => {
    if (word) play(count > 0 ? 'tick' : 'go')
  }, [word])
  const isHidden = LOOKS[round.kind].hidesWay && count > 0
  return (
    <div class={isHidden ? 'visually-hidden' : 'round-banner'} aria-live="assertive" data-testid="countdown">
      {word && (
        <p key={word} class="round-count">
          {word}
        </p>
      )}
    </div>
  )
}

/** Points out a racer's own animal, until they have found it. */
export function YouMarker({ round, board }: { round: Round; board: Board }): JSX.Element | null {
  const { room } = useSession()
  const elapsed = useRaceTime(round.startsAt, 100, MARKER_MS)
  const hasMoved = useRoomValue(({ race }) => race.walked.length > 1)
  const at: Position | undefined = room.explorer?.position
  if (!at || hasMoved || elapsed >= MARKER_MS) return null
  const { left, top, cell } = board.getPlacement()
  const isOnRight = at.x > round.maze.puzzle.maze.width / 2
  const isLow = at.y > round.maze.puzzle.maze.height / 2
  return (
    <div
      class={classes('round-you', isOnRight && 'on-right', isLow && 'low')}
      style={{ left: `${left + (at.x + 0.5) * cell}px`, top: `${top + (at.y + 0.5) * cell}px`, '--cell': `${cell}px` }}
      data-testid="you"
      aria-hidden
    >
      <b>You</b>
    </div>
  )
}
