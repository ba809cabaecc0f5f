import type { ComponentChildren, JSX } from 'preact'
import { classes } from '../ui/classes.ts'
import type { PlaybackAnimation } from './animation.ts'
import { ContainerStrip } from './panel/container.tsx'
import { PlaybackControls } from './playback-controls.tsx'
import { Legend } from './stage/legend.tsx'
import type { StageProps } from './stage/single-board.tsx'
import './watch.css'

/** Up to this ratio of width to height, a maze leaves a wide screen space for the container beside the pseudocode. */
const WIDEST_BESIDE_COLUMNS = 1.3

interface WatchFrameProps {
  animation: PlaybackAnimation | null
  children: ComponentChildren
}

/** Goes round a `Layout`, and shapes it for watching. */
export function WatchFrame({ animation, children }: WatchFrameProps): JSX.Element {
  const hasColumns =
    animation?.hasContainer && animation.puzzle.getWidth() <= WIDEST_BESIDE_COLUMNS * animation.puzzle.getHeight()
  return <div class={classes('watch', animation && 'showing', hasColumns && 'columns')}>{children}</div>
}

/** What lies under a playback's board. */
export function PlaybackTools({ animation, question }: StageProps): JSX.Element {
  return (
    <>
      <ContainerStrip animation={animation} />
      <Legend animation={animation} question={question} />
      <PlaybackControls animation={animation} />
    </>
  )
}
