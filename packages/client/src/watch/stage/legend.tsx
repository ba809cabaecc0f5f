import type { Action } from '@mazemates/model/playback/pseudocode'
import type { Recording } from '@mazemates/model/playback/recording'
import type { JSX } from 'preact'
import type { Screening } from '../screening.ts'
import { CONTAINER_WORDS } from '../wording.ts'
import { FILLED_COLOR, WAITING_WALL_COLOR } from './paints.ts'

interface Key {
  readonly label: string
  readonly shape: 'cell' | 'dotted' | 'line' | 'head'
  readonly color: string
}

/** Only what these runs can put on the board. */
function keysOf(recordings: readonly Recording[], isCarving: boolean): (Key | false)[] {
  const does = (action: Action): boolean =>
    recordings.some(({ pseudocode }) => pseudocode.some((line) => line.action === action))
  const [{ container }] = recordings
  const waiting = container && recordings.length === 1 ? CONTAINER_WORDS[container].waiting : 'Waiting'
  const waits = does('take') || does('wait')
  return [
    does('visit') && { label: 'Visited', shape: 'cell', color: 'var(--visited)' },
    does('fill') && { label: 'Filled in', shape: 'cell', color: FILLED_COLOR },
    waits && { label: waiting, shape: 'dotted', color: 'var(--waiting)' },
    waits && isCarving && { label: 'The same, still a wall', shape: 'dotted', color: WAITING_WALL_COLOR },
    { label: 'Current cell', shape: 'head', color: 'var(--trail)' },
  ]
}

export function Legend({ screening }: { screening: Screening }): JSX.Element {
  const recordings = screening.playbacks.value.map(({ recording }) => recording)
  const isCarving = screening.recipe.kind === 'carve'
  const trail: Key = screening.isOver.value
    ? { label: 'Final trail', shape: 'line', color: '#0f9470' }
    : { label: 'Trail', shape: 'line', color: 'var(--trail)' }
  const keys = recordings.length === 0 ? [] : [...keysOf(recordings, isCarving), !isCarving && trail]
  return (
    <ul class="watch-legend" aria-label="Legend">
      {keys
        .filter((key) => key !== false)
        .map(({ label, shape, color }) => (
          <li key={label}>
            <i class={shape} style={{ color }} />
            {label}
          </li>
        ))}
    </ul>
  )
}
