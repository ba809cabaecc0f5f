import { CLOSED, OPEN, VISITED } from '@mazemates/model/maze'
import { FILLED, WAITING, WAITING_WALL } from '@mazemates/model/playback/cell-states'
import type { Paint } from '../../board/scene.ts'

export const FILLED_COLOR = '#7d96a5'
export const WAITING_PATH_COLOR = '#fbdfa9'
export const WAITING_WALL_COLOR = '#8a7433'
export const HIGHLIGHT_COLOR = '#c2187a'
export const GUESS_COLOR = '#6d28d9'

export const SEARCH_PALETTE: readonly Paint[] = Object.assign([], {
  [VISITED]: 'visited',
  [WAITING]: { color: 'waiting', dot: true },
  [FILLED]: FILLED_COLOR,
})

/**
 * A carving is painted over the finished maze, and hides it. Most cells are waiting, so those still look like path or
 * wall.
 */
export const CARVING_PALETTE: readonly Paint[] = Object.assign([], {
  [CLOSED]: 'hedge',
  [OPEN]: 'path',
  [WAITING]: { color: WAITING_PATH_COLOR, dot: true },
  [WAITING_WALL]: { color: WAITING_WALL_COLOR, dot: true },
})

/** Each cell state's name, for a screen reader. */
export const STATE_NAMES: Record<number, string> = {
  [CLOSED]: 'wall',
  [OPEN]: 'open',
  [VISITED]: 'visited',
  [WAITING]: 'waiting',
  [FILLED]: 'filled in',
}
