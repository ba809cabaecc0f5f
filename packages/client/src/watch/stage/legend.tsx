import { WAITING_WALL } from '@mazemates/model/playback/cell-states'
import { MISTAKEN_WALL, NOTED_WALL, notesWall } from '@mazemates/model/playback/drawing'
import type { Action } from '@mazemates/model/playback/pseudocode'
import type { Recording } from '@mazemates/model/playback/recording'
import type { Score } from '@mazemates/model/search/search'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { THEMES } from '../../board/theme.ts'
import { MISTAKEN_WALL_COLOR, MOUSE_COLOR, NOTED_WALL_COLOR } from '../programs/scene.ts'
import { HEAT_COLORS } from '../question/heat-map.tsx'
import { CONTAINER_WORDS } from '../wording.ts'
import { FILLED_COLOR, GUESS_COLOR, HIGHLIGHT_COLOR, WAITING_PATH_COLOR, WAITING_WALL_COLOR } from './colors.ts'
import type { StageProps } from './single-board.tsx'

interface Key {
  readonly label: string
  readonly shape: 'cell' | 'dotted' | 'line' | 'head' | 'box' | 'disc' | 'cross'
  readonly color: string
}

const SCORE_KEYS: Record<Score, string> = { g: 'Cost so far, g', h: 'Estimate, h', f: 'f, with g and h above' }
const HEAD_KEY: Key = { label: 'Current', shape: 'head', color: 'var(--trail)' }
const GUESS_KEY: Key = { label: 'Your guess', shape: 'box', color: GUESS_COLOR }
const DIFFERENCE_KEYS: Key[] = [
  { label: 'The program', shape: 'box', color: HIGHLIGHT_COLOR },
  { label: 'Our search', shape: 'box', color: THEMES.light.accent },
]
const REVEAL_KEYS: Key[] = [
  { label: 'Guesses', shape: 'cell', color: HEAT_COLORS[3] },
  { label: 'Right', shape: 'box', color: THEMES.light.accent },
]

function programKeys(recordings: readonly Recording[]): (Key | false)[] {
  const programs = recordings.flatMap(({ program }) => program ?? [])
  const notes = (wall: number): boolean => programs.some(({ strokes }) => notesWall(strokes, wall))
  return [
    programs.some(({ mouse }) => mouse) && { label: 'Mouse', shape: 'disc', color: MOUSE_COLOR },
    programs.some(({ mouse }) => mouse?.crashes.length) && {
      label: 'Crash',
      shape: 'cross',
      color: THEMES.light.danger,
    },
    notes(NOTED_WALL) && { label: 'Noted wall', shape: 'cell', color: NOTED_WALL_COLOR },
    notes(MISTAKEN_WALL) && { label: 'Noted, but open', shape: 'dotted', color: MISTAKEN_WALL_COLOR },
  ]
}

/** The keys for the cell states that these recordings can produce. */
function keysOf(recordings: readonly Recording[], isCarving: boolean): (Key | false)[] {
  const does = (action: Action): boolean =>
    recordings.some(({ pseudocode, steps, program }) =>
      // All programs share one list of lines, so only their steps tell what each does.
      pseudocode.some((line, number) => line.action === action && (!program || steps.lines.includes(number))),
    )
  const [{ container, changes }] = recordings
  const waiting = container && recordings.length === 1 ? CONTAINER_WORDS[container].waiting : 'Waiting'
  const waits = does('take') || does('wait')
  const hasWaitingWalls = isCarving && changes.after.includes(WAITING_WALL)
  return [
    does('visit') && { label: 'Visited', shape: 'cell', color: 'var(--visited)' },
    does('fill') && { label: 'Filled in', shape: 'cell', color: FILLED_COLOR },
    waits && { label: waiting, shape: 'dotted', color: isCarving ? WAITING_PATH_COLOR : 'var(--waiting)' },
    hasWaitingWalls && { label: 'The same, but closed', shape: 'dotted', color: WAITING_WALL_COLOR },
    ...programKeys(recordings),
  ]
}

export function Legend({ animation, question }: StageProps): JSX.Element {
  const playbacks = animation.playbacks.value
  const isCarving = animation.recipe.kind === 'carve'
  const stateKeys = useMemo(
    () =>
      playbacks.length === 0
        ? []
        : keysOf(
            playbacks.map(({ recording }) => recording),
            isCarving,
          ),
    [playbacks],
  )
  const hasNoAnswer = playbacks.every(({ recording }) => recording.program && !recording.trail)
  const trail: Key =
    animation.isOver.value && !hasNoAnswer
      ? { label: 'Final trail', shape: 'line', color: THEMES.light.accent }
      : { label: 'Trail', shape: 'line', color: 'var(--trail)' }
  const orderedBy = animation.isOneSearch && playbacks.at(0)?.recording.orderedBy
  const questionKeys = question?.reveal ? REVEAL_KEYS : [question?.mayGuess === true && GUESS_KEY]
  const isOnlyMice = playbacks.every(({ recording }) => recording.program?.mouse)
  const isOnDifference = animation.differences.value.some((difference) => difference?.step === animation.step.value)
  const usualKeys = [!animation.isOver.value && !isOnlyMice && HEAD_KEY, !isCarving && trail]
  const marks = question ? questionKeys : isOnDifference && !animation.isPlaying.value ? DIFFERENCE_KEYS : usualKeys
  const keys = playbacks.length === 0 ? [] : [...stateKeys, ...marks]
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
      {orderedBy && (
        <li>
          <i class="score">7</i>
          {SCORE_KEYS[orderedBy]}
        </li>
      )}
    </ul>
  )
}
