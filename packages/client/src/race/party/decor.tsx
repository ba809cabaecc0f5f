import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { useSession } from '../../room/session.ts'
import { classes } from '../../ui/classes.ts'
import { useRaceTime } from '../use-race-time.ts'
import type { View } from './look.ts'
import { LOOKS } from './looks.ts'
import { OnCell } from './on-cell.tsx'
import { viewOf } from './view.ts'
import './decor.css'

const REFRESH_MS = 100
/** A racer's marker stays this long into the round, unless they move. */
const MARKER_MS = 4000

/** What is laid over the board in HTML: the marker that finds a racer's own animal, and whatever the kind adds. */
export function Decor({ round, board }: { round: Round; board: Board }): JSX.Element {
  const { room } = useSession()
  useRaceTime(round.startsAt, REFRESH_MS)
  const view = viewOf(room, round)
  const { left, top, cell } = board.getPlacement()
  return (
    <div class="round-decor" aria-hidden>
      <div style={{ transform: `translate(${left}px, ${top}px)`, fontSize: `${cell}px` }}>
        {LOOKS[round.kind].decor?.(view)}
        <YouMarker view={view} />
      </div>
    </div>
  )
}

function YouMarker({ view: { runner, positions, puzzle, time } }: { view: View }): JSX.Element | null {
  const at = runner === null ? undefined : positions.get(runner)
  const start = useRef(at).current
  if (!at || at.x !== start?.x || at.y !== start.y || time >= MARKER_MS) return null
  const { width, height } = puzzle.maze
  return (
    <OnCell cell={at} class={classes('round-you', at.x > width / 2 && 'on-right', at.y > height / 2 && 'low')}>
      <b>You</b>
    </OnCell>
  )
}
