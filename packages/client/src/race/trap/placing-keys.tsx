import { nameCell, type Position } from '@mazemates/model/position'
import type { Corner } from '@mazemates/model/rounds/arena/arena'
import { PIECE_NAMES, piecesOf, type TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { freeCells } from '@mazemates/model/rounds/trap/placing'
import { isInQuarter } from '@mazemates/model/rounds/trap/quarters'
import { wayOf } from '@mazemates/model/rounds/trap/ways'
import { trapsOf } from '@mazemates/protocol/race/traps'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { middleOf } from '../../board/camera.ts'
import { CursorArea, cellAfter } from '../../building/keys/cursor-area.tsx'
import { say } from '../../room/message.ts'
import { useSession } from '../../room/session.ts'
import { belongsToControl, isChord, WASD } from '../../ui/keys.ts'
import { onWindow } from '../../ui/listen.ts'
import type { Placer } from './placer.ts'

const LABEL = "Your victim's quarter. Arrows move the cursor, Enter places or takes back, 1 is a wall and 2 is mud."

function freeCellsOnWay(traps: TrapRound, seat: number, victim: Corner): Position[] {
  const free = freeCells(traps, seat)
  return wayOf(traps.puzzle, victim).flatMap((cell) => (free.includes(cell) ? traps.puzzle.maze.positionOf(cell) : []))
}

function describeCell(traps: TrapRound, seat: number, victim: Corner, cell: Position): string {
  const index = traps.puzzle.maze.indexOf(cell)
  const there = traps.items[index]
  if (there) return `${there.by === seat ? 'your' : "someone's"} ${there.piece}`
  if (!traps.puzzle.canEnter(cell)) return 'hedge'
  if (!freeCells(traps, seat).includes(index)) return 'kept clear'
  return wayOf(traps.puzzle, victim).includes(index) ? 'on their way' : 'free'
}

/** Placing without a pointer: a cursor for the keys, and for a screen reader a button on each cell that matters. */
export function PlacingKeys({ placer, victim }: { placer: Placer; victim: Corner }): JSX.Element {
  const { room } = useSession()
  const area = useRef<HTMLDivElement>(null)
  const seat = room.me.id

  function aimAt(traps: TrapRound, cell: Position): void {
    placer.aim.value = cell
    room.point({ at: middleOf(cell) })
    say(`${nameCell(cell)} ${describeCell(traps, seat, victim, cell)}`)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat } = event
    if (belongsToControl(event) || isChord(event)) return
    const traps = trapsOf(placer.round)
    const { maze } = traps.puzzle
    const aim = placer.aim.peek()
    const isShown = aim !== null && isInQuarter(maze, victim, aim)
    const from = isShown
      ? aim
      : (freeCellsOnWay(traps, seat, victim)[0] ?? maze.positionOf(wayOf(traps.puzzle, victim)[0]))
    const next = cellAfter({ key: WASD[code] ?? key }, from, maze)
    const piece = PIECE_NAMES[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1]
    if (!next && !piece && key !== 'Enter' && key !== ' ') return
    event.preventDefault()
    if (piece) {
      placer.choose(piece)
      say(`Placing ${placer.piece}.`)
    } else if (!isShown) aimAt(traps, from)
    else if (next) aimAt(traps, isInQuarter(maze, victim, next) ? next : from)
    else if (!repeat) placer.press(from)
  }
  useLayoutEffect(() => {
    // A screen reader passes the arrow keys on only to an application that has the focus.
    area.current?.focus({ preventScroll: true })
    return onWindow('keydown', onKeyDown)
  }, [])

  const traps = trapsOf(placer.round)
  const { piece } = placer
  const offers = [
    ...freeCellsOnWay(traps, seat, victim).map((cell) => ({ cell, words: `Place ${piece} at` })),
    ...piecesOf(traps)
      .filter(({ by }) => by === seat)
      .map((own) => ({ cell: traps.puzzle.maze.positionOf(own.cell), words: `Take back ${own.piece} at` })),
  ]
  return (
    <>
      <CursorArea ref={area} label={LABEL} />
      <fieldset class="visually-hidden" aria-label="Along their way">
        {offers.map(({ cell, words }) => (
          <button key={nameCell(cell)} type="button" tabIndex={-1} onClick={(): void => placer.press(cell)}>
            {`${words} ${nameCell(cell)}`}
          </button>
        ))}
      </fieldset>
    </>
  )
}
