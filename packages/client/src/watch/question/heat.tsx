import type { Maze } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'
import type { Reveal } from '@mazemates/protocol/watch/state'
import type { ReadonlySignal } from '@preact/signals'
import { Check } from 'lucide-preact'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Overlay, Rect } from '../../board/scene.ts'
import { counted } from '../../ui/words.ts'
import { nameCell } from '../wording.ts'

/** Pink, since the board's usual heat would pass for the amber of waiting cells. It darkens as it goes. */
export const HEAT_COLORS = ['#f7c6e2', '#f09ccb', '#e46fb0', '#cf3d90', '#a31169']

export function heatOverlay({ heat }: Reveal, maze: Maze): Overlay {
  const values = new Uint8Array(maze.cells.length)
  for (const cell of heat) values[maze.indexOf(cell)] = Math.ceil((HEAT_COLORS.length * cell.guesses) / heat[0].guesses)
  return { values, palette: [null, ...HEAT_COLORS] }
}

/** How many guessed each cell, written on it. It lies over a board, and moves whenever that board's `view` does. */
export function HeatLabels({ reveal, view }: { reveal: Reveal; view: ReadonlySignal<Rect | null> }): JSX.Element {
  const list = useRef<HTMLUListElement>(null)
  useLayoutEffect(() => {
    const { style, parentElement } = list.current as HTMLUListElement
    const camera = parentElement?.querySelector<HTMLElement>('.board')?.dataset.camera
    if (!camera) return
    const { ratio, ...pixels } = JSON.parse(camera)
    for (const name of ['left', 'top', 'scale']) style.setProperty(`--${name}`, `${pixels[name] / ratio}px`)
  }, [view.value])
  const isMissed = !reveal.heat.some((cell) => Position.equals(cell, reveal.cell))
  return (
    <ul ref={list} class="watch-heat" aria-label="Guesses" hidden={!view.value}>
      {[...reveal.heat, ...(isMissed ? [{ ...reveal.cell, guesses: 0 }] : [])].map((cell) => {
        const isRight = Position.equals(cell, reveal.cell)
        return (
          <li
            key={nameCell(cell)}
            aria-label={`${nameCell(cell)}: ${counted(cell.guesses, 'guess', 'guesses')}${isRight ? ', right' : ''}`}
            class={isRight ? 'right' : undefined}
            style={{ '--x': cell.x, '--y': cell.y }}
          >
            {isRight && <Check strokeWidth={4} aria-hidden />}
            {cell.guesses > 0 && cell.guesses}
          </li>
        )
      })}
    </ul>
  )
}
