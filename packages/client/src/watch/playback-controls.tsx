import { formatCount } from '@mazemates/model/words'
import type { Answer } from '@mazemates/protocol/answer'
import { speedsFor } from '@mazemates/protocol/watch/playhead'
import {
  ChevronFirst,
  ChevronLast,
  type LucideIcon,
  Pause,
  Play,
  RotateCcw,
  StepBack,
  StepForward,
} from 'lucide-preact'
import type { JSX } from 'preact'
import { Toolbar } from '../room/layout.tsx'
import { sayIfRefused } from '../room/message.ts'
import { type ButtonProps, IconButton } from '../ui/button.tsx'
import { Select } from '../ui/choices.tsx'
import type { PlaybackAnimation } from './animation.ts'
import './playback-controls.css'

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' })

/** In a room, the leader's controls move every screen. Anyone else's move only their own. */
export function PlaybackControls({ animation }: { animation: PlaybackAnimation }): JSX.Element {
  const { controls } = animation
  const isPlaying = animation.isPlaying.value
  const isOver = animation.isOver.value
  const isFrozen = animation.isFrozen.value
  const button = (icon: LucideIcon, label: string, send: () => Promise<Answer>, look?: ButtonProps): JSX.Element => {
    const press = (): unknown => sayIfRefused(send())
    return <IconButton variant="ghost" {...look} icon={icon} label={label} disabled={isFrozen} onClick={press} />
  }
  const speed = animation.speed.value
  // A program may have set a speed that is not on the menu.
  const speeds = [...new Set([...speedsFor(animation.recipe.length), speed])].sort((a, b) => a - b)
  const primary = { class: 'watch-play', variant: 'primary', 'data-toggles': true } as const
  return (
    <Toolbar label="Playback" wide>
      {button(ChevronFirst, 'To the start', () => controls.seek(0))}
      {button(StepBack, 'Step back', () => controls.stepBy(-1))}
      {isPlaying
        ? button(Pause, 'Pause', () => controls.pause(), primary)
        : button(isOver ? RotateCcw : Play, isOver ? 'Play again' : 'Play', () => controls.play(), primary)}
      {button(StepForward, 'Step forward', () => controls.stepBy(1))}
      {button(ChevronLast, 'To the end', () => controls.seek(controls.length))}
      <Scrubber animation={animation} disabled={isFrozen} />
      <Select
        label="Steps a second"
        hideLabel
        options={speeds.map((value) => ({ value, label: `${COMPACT.format(value)}/s` }))}
        value={speed}
        disabled={isFrozen}
        onChange={(value): unknown => sayIfRefused(controls.setSpeed(value))}
      />
    </Toolbar>
  )
}

function Scrubber({ animation, disabled }: { animation: PlaybackAnimation; disabled: boolean }): JSX.Element {
  const { controls } = animation
  const { length } = animation.recipe
  const shown = animation.step.value
  // The slider follows the playhead rather than the board, which in a big maze takes a few frames to catch up.
  const step = animation.isSketch ? length : controls.step
  return (
    <div class="watch-scrubber">
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={length}
        value={step}
        disabled={disabled}
        style={{ '--share': step / Math.max(1, length) }}
        onInput={(event): unknown => sayIfRefused(controls.seek(event.currentTarget.valueAsNumber))}
      />
      <span data-testid="step" style={{ '--characters': 2 * formatCount(length).length + 1 }}>
        <b>{formatCount(shown)}</b> / {formatCount(length)}
      </span>
    </div>
  )
}
