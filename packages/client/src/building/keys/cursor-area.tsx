import type { Size } from '@mazemates/model/maze'
import { nameCell, type Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { FLOOR_COST } from '@mazemates/model/terrain'
import type { HTMLAttributes, JSX } from 'preact'
import { nearestInside } from '../drawing/shapes.ts'
import { describeCost } from '../drawing/terrain-words.ts'
import './cursor-area.css'

const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
}
const LEAP = 10

type CursorAreaProps = Omit<HTMLAttributes<HTMLDivElement>, 'role'> & { label: string }
type Keystroke = { key: string; altKey?: boolean; ctrlKey?: boolean }

/** A focusable layer over a board that takes the keys for moving a cursor. Pointer events pass through it. */
export function CursorArea({ label, ...rest }: CursorAreaProps): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
  return <div class="cursor-area" role="application" aria-label={label} tabIndex={0} {...rest} />
}

/** The cell that this key moves a cursor to, or null if it is not an arrow key. */
export function cellAfter({ key, altKey, ctrlKey }: Keystroke, from: Position, size: Size): Position | null {
  const arrow = ARROWS[key]
  const stride = altKey || ctrlKey ? LEAP : 1
  return arrow ? nearestInside({ x: from.x + arrow.x * stride, y: from.y + arrow.y * stride }, size) : null
}

/** For example "(3, 4) closed", or "(3, 5) open, mud, cost 4". */
export function describeCell(puzzle: Puzzle, cell: Position): string {
  const state = puzzle.canEnter(cell) ? 'open' : 'closed'
  const end = puzzle.isExplorerAt(cell) ? 'start' : puzzle.isGoalAt(cell) ? 'goal' : null
  const cost = puzzle.getCostFor(cell)
  return `${nameCell(cell)} ${end ?? state}${cost === FLOOR_COST ? '' : `, ${describeCost(cost).toLowerCase()}`}`
}
