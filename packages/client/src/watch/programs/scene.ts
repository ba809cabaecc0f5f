import type { Maze } from '@mazemates/model/maze'
import { COLOR_LETTERS, type Drawing, MISTAKEN_WALL, NOTED_WALL } from '@mazemates/model/playback/drawing'
import type { Difference } from '@mazemates/model/playback/first-difference'
import { mouseAt } from '@mazemates/model/playback/mouse-track'
import type { Playback } from '@mazemates/model/playback/playback'
import type { ColorLetter } from '@mazemates/model/solvers/record'
import type { BoardExplorer, BoardTrail, CellLabel, Mark, Overlay, Paint } from '../../board/scene.ts'
import { HIGHLIGHT_COLOR } from '../stage/colors.ts'

export const MOUSE = 'mouse'
export const MOUSE_COLOR = '#6b4fc8'
export const NOTED_WALL_COLOR = '#b4532a'
export const MISTAKEN_WALL_COLOR = '#f4b8a0'

/** Lighter than in mms, whose floor is black, so that no painted cell passes for a wall. */
const COLORS: Record<ColorLetter, string> = {
  k: '#6f7377',
  b: '#7fa6ff',
  a: '#cfd2d4',
  c: '#86e8ee',
  g: '#8fe08a',
  o: '#ffbd73',
  r: '#ff8f8f',
  w: '#ffffff',
  y: '#fbee7a',
  B: '#4f74d9',
  C: '#35aab3',
  A: '#9a9fa3',
  G: '#45a84f',
  O: '#dd8a2b',
  R: '#d9534f',
  V: '#a66fd6',
  Y: '#c9b52e',
}
/** A painted wall is only tinted, so that it still reads as a wall. */
const COLOR_PALETTE: readonly Paint[] = [
  null,
  ...COLOR_LETTERS.map((letter) => COLORS[letter]),
  ...COLOR_LETTERS.map((letter) => `${COLORS[letter]}55`),
]
const WALL_PALETTE: readonly Paint[] = Object.assign([], {
  [NOTED_WALL]: NOTED_WALL_COLOR,
  [MISTAKEN_WALL]: { color: MISTAKEN_WALL_COLOR, dot: true },
})

// What a program's playback adds to the board. Each is empty for one of our searches.

export function programOverlays({ drawing }: Playback): Overlay[] {
  if (!drawing) return []
  return [
    { values: drawing.colors, palette: COLOR_PALETTE },
    { values: drawing.walls, palette: WALL_PALETTE },
  ]
}

/** Text covers most of a small cell, so its halo takes the cell's colour. */
export function programLabel(drawing: Drawing, cell: number): CellLabel | null {
  const middle = drawing.textAt(cell)
  return middle ? { middle, halo: COLORS[COLOR_LETTERS[drawing.colors[cell] - 1]] } : null
}

export function programExplorers({ recording, step }: Playback, maze: Maze): BoardExplorer[] {
  if (!recording.program?.mouse) return []
  const { cell, heading } = mouseAt(recording.program.mouse, step)
  return [{ id: MOUSE, position: maze.positionOf(cell), heading, color: MOUSE_COLOR }]
}

export function mouseCellOf({ recording, step }: Playback): number | null {
  return recording.program?.mouse ? mouseAt(recording.program.mouse, step).cell : null
}

/** A cross on each wall that the mouse has hit, both cells of a difference at its step, and a fault at the end. */
export function programMarks(
  { recording: { program }, step, length }: Playback,
  difference: Difference | null,
): Mark[] {
  const crashes = program?.mouse?.crashes.filter((crash) => crash.step <= step) ?? []
  const marks = crashes.map(({ x, y }): Mark => ({ x, y, shape: 'cross' }))
  const { theirs, ours } = difference?.step === step ? difference : { theirs: null, ours: null }
  if (theirs) marks.push({ ...theirs, shape: 'box', color: HIGHLIGHT_COLOR })
  if (ours) marks.push({ ...ours, shape: 'box' })
  const fault = step === length && program?.fault?.cell
  if (fault) marks.push({ ...fault, shape: 'box', color: 'danger' }, { ...fault, shape: 'cross' })
  return marks
}

/** At the end, a wrong answer as far as it is right. */
export function faultyTrails({ recording: { program }, step, length }: Playback): BoardTrail[] {
  return step === length && program?.fault?.trail.length ? [{ cells: program.fault.trail, color: 'danger' }] : []
}
