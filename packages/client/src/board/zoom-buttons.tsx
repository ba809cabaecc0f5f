import { Maximize, Minus, Plus } from 'lucide-preact'
import type { JSX } from 'preact'
import { IconButton } from '../ui/button.tsx'
import type { Board } from './board.ts'

const STEP = 1.5

export function ZoomButtons({ board }: { readonly board: Board }): JSX.Element {
  return (
    <fieldset class="board-zoom" aria-label="Zoom">
      <IconButton variant="ghost" icon={Plus} label="Zoom in" onClick={(): void => board.zoomBy(STEP)} />
      <IconButton variant="ghost" icon={Minus} label="Zoom out" onClick={(): void => board.zoomBy(1 / STEP)} />
      <IconButton variant="ghost" icon={Maximize} label="Fit the maze" onClick={(): void => board.fit()} />
    </fieldset>
  )
}
