import type { JSX } from 'preact'
import { classes } from '../../ui/classes.ts'
import { controls } from '../../walk/controls.ts'
import { useWalker } from '../../walk/room-walker.ts'
import { Pad } from '../../walk/walk-buttons.tsx'
import { WalkKeys } from '../../walk/walk-keys.tsx'

/** A finisher's controls are hidden but keep their space, so that the maze does not jump at the finish. */
export function RacerControls({ finished }: { finished: boolean }): JSX.Element {
  const walker = useWalker()
  const turning = controls.value === 'turning'
  return (
    <div class={classes('race-steering', finished && 'finished')}>
      {!finished && <WalkKeys walker={walker} turning={turning} />}
      {controls.value !== 'swipe' && <Pad walker={walker} turning={turning} />}
      {!turning && (
        <p class="race-keys muted">
          <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> to
          walk. Hold to run.
        </p>
      )}
      <p class="race-swipe muted">{controls.value === 'swipe' ? 'Swipe' : 'Or swipe'} to run to the next fork</p>
    </div>
  )
}
