import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Select } from '../../ui/choices.tsx'
import { classes } from '../../ui/classes.ts'
import { Pad } from '../../walk/walk-buttons.tsx'
import { WalkKeys } from '../../walk/walk-keys.tsx'
import { controls } from '../preferences.ts'

const LEADER = -1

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

interface FollowPickerProps {
  round: Round
  /** Null follows whoever leads. */
  picked: number | null
  onPick(seat: number | null): void
}

export function FollowPicker({ round, picked, onPick }: FollowPickerProps): JSX.Element {
  const racers = useSession().seats.value.filter(({ id }) => round.racers.includes(id))
  return (
    <div class="race-follow">
      <Select
        label="Follow"
        options={[
          { value: LEADER, label: 'The leader' },
          ...racers.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={picked ?? LEADER}
        onChange={(seat): void => onPick(seat === LEADER ? null : seat)}
      />
    </div>
  )
}
