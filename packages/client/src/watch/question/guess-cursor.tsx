import { Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import type { Playback } from '@mazemates/model/playback/playback'
import type { Position } from '@mazemates/model/position'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { STATE_NAMES } from '../stage/paints.ts'
import { nameCell } from '../wording.ts'

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'NORTH',
  ArrowDown: 'SOUTH',
  ArrowLeft: 'WEST',
  ArrowRight: 'EAST',
}

interface GuessCursorProps {
  maze: Maze
  playback: Playback
  start: Position
  /** Null until a key is pressed. */
  cursor: Position | null
  onMove(cell: Position | null): void
  onGuess(cell: Position): void
}

/** Answers by keyboard. It takes the focus as the question opens, unless you lead: your keys reveal. */
export function GuessCursor({ maze, playback, start, cursor, onMove, onGuess }: GuessCursorProps): JSX.Element {
  const { watch } = useSession().room
  const area = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (!watch.isLeading) area.current?.focus()
    return (): void => onMove(null)
  }, [])

  /** Not the current cell, which is often the one just pushed, and so the answer. */
  function endOfTrail(): Position {
    const cell = playback.currentTrail()?.at(-1) ?? playback.cell
    return cell === null ? start : maze.positionOf(cell)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const from = cursor ?? endOfTrail()
    const direction = ARROWS[event.key]
    if (direction) {
      const to = Direction.getNeighbor(direction, from)
      onMove(maze.inMaze(to) ? to : from)
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (cursor) onGuess(cursor)
      else onMove(from)
    } else return
    event.preventDefault()
  }

  return (
    <div
      ref={area}
      class="watch-cursor"
      role="application"
      aria-label="Your guess. Arrows move from the end of the trail, and Enter chooses."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <p class="visually-hidden" aria-live="polite">
        {cursor && `${nameCell(cursor)}, ${STATE_NAMES[playback.states[maze.indexOf(cursor)]]}`}
      </p>
    </div>
  )
}
