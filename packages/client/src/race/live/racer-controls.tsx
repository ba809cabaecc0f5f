import { CornerUpRight, Move, Pointer } from 'lucide-preact'
import type { JSX } from 'preact'
import { classes } from '../../ui/classes.ts'
import type { MenuItem } from '../../ui/menu.tsx'
import { remembered } from '../../ui/storage.ts'
import { Pad } from '../../walk/walk-buttons.tsx'
import { WalkKeys } from '../../walk/walk-keys.tsx'

/** `turning` is the labs' Left, Forward and Right. `swipe` hides the pad, which leaves more space for the maze. */
const CONTROLS = [
  { choice: 'compass', label: 'Arrows', icon: Move },
  { choice: 'turning', label: 'Left, Forward, Right', icon: CornerUpRight },
  { choice: 'swipe', label: 'No buttons', icon: Pointer },
] as const

const controls = remembered<(typeof CONTROLS)[number]['choice']>('controls', 'compass')

export function controlsMenu(): MenuItem[] {
  return CONTROLS.map(({ choice, ...look }) => ({
    ...look,
    hint: controls.value === choice ? 'in use' : undefined,
    onSelect(): void {
      controls.value = choice
    },
  }))
}

/** A finisher's controls are hidden but keep their space, so that the maze does not jump at the finish. */
export function RacerControls({ finished }: { finished: boolean }): JSX.Element {
  const turning = controls.value === 'turning'
  return (
    <div class={classes('race-steering', finished && 'finished')}>
      {!finished && <WalkKeys turning={turning} />}
      {controls.value !== 'swipe' && <Pad turning={turning} />}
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
