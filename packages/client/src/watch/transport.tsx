import { speedsFor } from '@mazemates/protocol/watch/playhead'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { ChevronFirst, ChevronLast, Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-preact'
import type { JSX } from 'preact'
import { Toolbar } from '../room/layout.tsx'
import { useRoomValue, useSession } from '../room/session.ts'
import { IconButton } from '../ui/button.tsx'
import { Select } from '../ui/choices.tsx'
import { report } from './report.ts'
import type { Screening } from './screening.ts'
import { figure } from './wording.ts'
import './transport.css'

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' })

/** The leader's controls move the room. Anyone else's move their own screen. */
export function Transport({ screening }: { screening: Screening }): JSX.Element {
  const session = useSession()
  const { watch } = session.room
  const isPlaying = screening.isPlaying.value
  const isOver = screening.isOver.value
  const isFrozen = openQuestion(session.watch.value) !== null
  const button = { variant: 'ghost', disabled: isFrozen } as const
  return (
    <Toolbar label="Playback" wide>
      <IconButton {...button} icon={ChevronFirst} label="To the start" onClick={(): unknown => report(watch.seek(0))} />
      <IconButton {...button} icon={StepBack} label="Step back" onClick={(): unknown => report(watch.stepBy(-1))} />
      <IconButton
        class="watch-play"
        variant="primary"
        disabled={isFrozen}
        icon={isPlaying ? Pause : isOver ? RotateCcw : Play}
        label={isPlaying ? 'Pause' : isOver ? 'Play again' : 'Play'}
        onClick={(): unknown => report(isPlaying ? watch.pause() : watch.play())}
      />
      <IconButton
        {...button}
        icon={StepForward}
        label="Step forward"
        onClick={(): unknown => report(watch.stepBy(1))}
      />
      <IconButton
        {...button}
        icon={ChevronLast}
        label="To the end"
        onClick={(): unknown => report(watch.seek(watch.length))}
      />
      <Scrubber screening={screening} disabled={isFrozen} />
      <Speed length={screening.recipe.length} disabled={isFrozen} />
    </Toolbar>
  )
}

function Scrubber({ screening, disabled }: { screening: Screening; disabled: boolean }): JSX.Element {
  const { watch } = useSession().room
  const { length } = screening.recipe
  const shown = screening.step.value
  // The thumb goes by the playhead, which a big board takes a few frames to reach.
  const { step } = watch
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
        onInput={(event): unknown => report(watch.seek(event.currentTarget.valueAsNumber))}
      />
      <span data-testid="step" style={{ '--characters': 2 * figure(length).length + 1 }}>
        <b>{figure(shown)}</b> / {figure(length)}
      </span>
    </div>
  )
}

function Speed({ length, disabled }: { length: number; disabled: boolean }): JSX.Element {
  const { watch } = useSession().room
  const speed = useRoomValue((room) => room.watch.playhead?.speed ?? 1)
  // A program may have set a speed that is not on the menu.
  const speeds = [...new Set([...speedsFor(length), speed])].sort((a, b) => a - b)
  return (
    <Select
      label="Steps a second"
      hideLabel
      options={speeds.map((value) => ({ value, label: `${COMPACT.format(value)}/s` }))}
      value={speed}
      disabled={disabled}
      onChange={(value): unknown => report(watch.setSpeed(value))}
    />
  )
}
