import { CLOSED, OPEN, VISITED } from '@mazemates/model/maze'
import { FILLED, WAITING, WAITING_WALL } from '@mazemates/model/playback/cell-states'
import type { Paint } from '../../board/scene.ts'

export const FILLED_COLOR = '#7d96a5'
export const WAITING_WALL_COLOR = '#b9853a'
export const LIT_COLOR = '#c2187a'

/** It covers walls and paths too, since under a carving lies the finished maze. */
export const STATE_PALETTE: readonly Paint[] = Object.assign([], {
  [CLOSED]: 'hedge',
  [OPEN]: 'path',
  [VISITED]: 'visited',
  [WAITING]: { color: 'waiting', dot: true },
  [FILLED]: FILLED_COLOR,
  [WAITING_WALL]: { color: WAITING_WALL_COLOR, dot: true },
})
