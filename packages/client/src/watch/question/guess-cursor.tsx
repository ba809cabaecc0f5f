import type { Playback } from '@mazemates/model/playback/playback'
import { nameCell, type Position } from '@mazemates/model/position'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { CursorArea, cellAfter } from '../../building/keys/cursor-area.tsx'
import { useSession } from '../../room/session.ts'
import { STATE_NAMES } from '../stage/colors.ts'

interface GuessCursorProps {
  playback: Playback
  start: Position
  /** Null until a key is pressed. */
  cursor: Position | null
  onMove(cell: Position | null): void
  onGuess(cell: Position): void
}

/** A cursor for answering by keyboard. It takes the focus. */
export function GuessCursor({ playback, start, cursor, onMove, onGuess }: GuessCursorProps): JSX.Element {
  const { built } = useSession()
  const { maze } = built.value.puzzle
  const area = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    area.current?.focus()
    return (): void => onMove(null)
  }, [])

  /** Where the cursor starts. The current cell would not do: it is often the one just pushed, and so the answer. */
  function endOfTrail(): Position {
    const cell = playback.currentTrail()?.at(-1) ?? playback.cell
    return cell === null ? start : maze.positionOf(cell)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? endOfTrail()
    const next = cellAfter({ key: event.key }, from, maze)
    if (next) onMove(next)
    else if (event.key === 'Enter' || event.key === ' ') {
      if (cursor) onGuess(cursor)
      else onMove(from)
    } else return
    event.preventDefault()
  }

  return (
    <CursorArea
      ref={area}
      class="watch-cursor"
      label="Your guess. Arrows move from the end of the trail, and Enter chooses."
      onKeyDown={onKeyDown}
    >
      <p class="visually-hidden" aria-live="polite">
        {cursor && `${nameCell(cursor)}, ${STATE_NAMES[playback.states[maze.indexOf(cursor)]]}`}
      </p>
    </CursorArea>
  )
}
