import { CLOSED, type Maze, type Size } from '../../maze.ts'
import type { Puzzle } from '../../puzzle.ts'
import type { Trail } from '../../trail.ts'
import { OPEN_FIELD_LABEL } from '../labels.ts'
import { drawEnd, drawTrail, END_LOOKS, escapeMarkup, INK, pathOf } from './svg-parts.ts'
import { drawDigits, drawKey, drawTints, KEY_HEIGHT } from './svg-terrain.ts'

const CELL_PIXELS = 24
const MAX_SIDE_PIXELS = 2048
const KEY_MARGIN = 8
export const UNTITLED = 'Maze'
export const OPEN_FIELD_NOTE = `<desc>${OPEN_FIELD_LABEL}</desc>`

/** The importer knows our drawing by drawing it again, so a change here must leave older exports readable. */
export function toSvg(puzzle: Puzzle, title: string, trail: Trail | null): string {
  const { maze } = puzzle
  const scale = Math.min(CELL_PIXELS, MAX_SIDE_PIXELS / (Math.max(maze.width, maze.height) + 1))
  const size = { width: Math.round((maze.width + 1) * scale), height: Math.round((maze.height + 1) * scale) }
  const drawing = { ...size, viewBox: viewBoxOf(maze), markup: drawPuzzle(puzzle, trail) }
  const whole = maze.hasTerrain() ? withKey(drawing, puzzle) : drawing
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${placementOf(whole)} role="img">`,
    `<title>${escapeMarkup(title || UNTITLED)}</title>${maze.isOpenField ? OPEN_FIELD_NOTE : ''}`,
    whole.markup,
    '</svg>\n',
  ].join('\n')
}

/** Its size is in pixels. */
interface Drawing extends Size {
  readonly viewBox: string
  readonly markup: string
}

function placementOf({ width, height, viewBox }: Drawing): string {
  return `width="${width}" height="${height}" viewBox="${viewBox}"`
}

function withKey(drawing: Drawing, puzzle: Puzzle): Drawing {
  const key = drawKey(puzzle)
  const width = Math.max(drawing.width, key.width + 2 * KEY_MARGIN)
  const height = drawing.height + KEY_HEIGHT
  const markup = [
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<svg ${placementOf(drawing)}>${drawing.markup}</svg>`,
    `<g transform="translate(${KEY_MARGIN} ${drawing.height})">${key.markup}</g>`,
  ].join('\n')
  return { width, height, viewBox: `0 0 ${width} ${height}`, markup }
}

/** Leaves half a cell all round for the frame. */
function viewBoxOf({ width, height }: Maze): string {
  return `-0.5 -0.5 ${width + 1} ${height + 1}`
}

/** Draws at one unit a cell. */
function drawPuzzle(puzzle: Puzzle, trail: Trail | null): string {
  const { maze } = puzzle
  const { width, height } = maze
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  const radius = Math.max(0.44, Math.max(width, height) / 90)
  const frame = `x="-0.1" y="-0.1" width="${width + 0.2}" height="${height + 0.2}"`
  return [
    `<rect ${frame} fill="#fff" stroke="${INK}" stroke-width="0.24"/>`,
    drawTints(maze),
    `<path fill="${INK}" d="${pathOf(maze, (cell) => maze.cells[cell] === CLOSED)}"/>`,
    trail && drawTrail(trail, radius * 0.7),
    drawDigits(maze, trail !== null),
    goal && drawEnd(goal, END_LOOKS.goal, radius),
    start && drawEnd(start, END_LOOKS.start, radius),
  ]
    .filter(Boolean)
    .join('\n')
}
