import type { Size } from '@mazemates/model/maze'
import type { Rectangle } from '@mazemates/model/rectangle'
import { Maximize, ZoomIn } from 'lucide-preact'
import type { JSX } from 'preact'
import { useCallback, useState } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import { releaseKeys } from '../ui/keys.ts'

interface WholeView {
  readonly isChosen: boolean
  /** For the board. */
  onView(view: Rectangle): void
  /** Null where the board shows the whole maze anyway. */
  readonly button: JSX.Element | null
}

/** A small board shows a big maze in part. A medal asks for the best trail, so the player may choose to see all of it. */
export function useWholeView(maze: Size): WholeView {
  const [isChosen, setChosen] = useState(false)
  const [isCropped, setCropped] = useState(false)
  const onView = useCallback(
    ({ width, height }: Rectangle) => setCropped(Math.round(width) < maze.width || Math.round(height) < maze.height),
    [],
  )
  function toggle(event: MouseEvent): void {
    releaseKeys(event)
    setChosen(!isChosen)
    // The button keeps its place, and the focus, until the board has drawn the close view.
    setCropped(true)
  }
  const button = (
    <Button class="alone-view" variant="ghost" icon={isChosen ? ZoomIn : Maximize} onClick={toggle}>
      <span>{isChosen ? 'Close up' : 'Whole maze'}</span>
    </Button>
  )
  return { isChosen, onView, button: isChosen || isCropped ? button : null }
}
