import type { JSX } from 'preact'
import type { Controls } from '../../walk/controls.ts'
import { Pad } from '../../walk/walk-buttons.tsx'
import { WalkKeys } from '../../walk/walk-keys.tsx'
import type { Walker } from '../../walk/walker.ts'

interface RoundControlsProps {
  walker: Walker
  controls: Controls
  /** A sentence about any other key. */
  hint?: string
}

/** The keys and the pad that steer a racer, in game night or alone. */
export function RoundControls({ walker, controls, hint }: RoundControlsProps): JSX.Element {
  const turning = controls === 'turning'
  return (
    <>
      <WalkKeys walker={walker} turning={turning} />
      {controls !== 'swipe' && <Pad walker={walker} turning={turning} />}
      <p class="round-keys">Arrow keys or W A S D. Hold to run.{hint && ` ${hint}`}</p>
    </>
  )
}
