import type { Maze } from '@mazemates/model/maze'
import { nameCell, Position } from '@mazemates/model/position'
import { counted } from '@mazemates/model/words'
import type { Reveal } from '@mazemates/protocol/watch/state'
import type { ReadonlySignal } from '@preact/signals'
import { Check } from 'lucide-preact'
import type { JSX } from 'preact'
import type { Overlay, Placement } from '../../board/scene.ts'

/** Colours for few guesses up to many. They are pink, since the usual heat colours look like amber waiting cells. */
export const HEAT_COLORS = ['#f7c6e2', '#f09ccb', '#e46fb0', '#cf3d90', '#a31169']

export function heatOverlay({ heat }: Reveal, maze: Maze): Overlay {
  const values = new Uint8Array(maze.cells.length)
  for (const cell of heat) values[maze.indexOf(cell)] = Math.ceil((HEAT_COLORS.length * cell.guesses) / heat[0].guesses)
  return { values, palette: [null, ...HEAT_COLORS] }
}

interface HeatLabelsProps {
  reveal: Reveal
  /** Where the maze is on the board under these labels. */
  placement: ReadonlySignal<Placement | null>
}

/** Writes on each cell how many pupils guessed it. */
export function HeatLabels({ reveal, placement }: HeatLabelsProps): JSX.Element | null {
  if (!placement.value) return null
  const { left, top, cell: side } = placement.value
  const isMissed = !reveal.heat.some((cell) => Position.equals(cell, reveal.cell))
  return (
    <ul class="watch-heat" aria-label="Guesses" style={{ '--cell': `${side}px` }}>
      {[...reveal.heat, ...(isMissed ? [{ ...reveal.cell, guesses: 0 }] : [])].map((cell) => {
        const isRight = Position.equals(cell, reveal.cell)
        return (
          <li
            key={nameCell(cell)}
            aria-label={`${nameCell(cell)}: ${counted(cell.guesses, 'guess', 'guesses')}${isRight ? ', right' : ''}`}
            class={isRight ? 'right' : undefined}
            style={{ left: `${left + (cell.x + 0.5) * side}px`, top: `${top + (cell.y + 0.5) * side}px` }}
          >
            {isRight && <Check strokeWidth={4} aria-hidden />}
            {cell.guesses > 0 && cell.guesses}
          </li>
        )
      })}
    </ul>
  )
}
