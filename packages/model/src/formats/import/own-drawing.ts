import { CLOSED, Maze, OPEN } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import { FLOOR_COST } from '../../terrain.ts'
import { OPEN_FIELD_NOTE, toSvg, UNTITLED } from '../export/svg.ts'
import { END_LOOKS, INK, TRAIL_INK } from '../export/svg-parts.ts'
import { DIGIT_OUTLINE, fillFor } from '../export/svg-terrain.ts'
import { TINTS } from '../tints.ts'
import { type ImportRefusal, type Reading, refuseIfTooBig, unreadable } from './reading.ts'

const CHANGED = unreadable(
  "This SVG was changed or cut short after Mazemates exported it, so it can't be read for certain. " +
    'Import it as it was exported, and change the maze in Build.',
)
const TRAIL = new RegExp(`<polyline points="[^"]*" fill="none" stroke="${TRAIL_INK}"[^<>]*>`)

/**
 * Reads our own SVG export from the shapes that it draws. The maze is then drawn again, and counts only if that gives
 * the same file, so nothing that an editor added, moved or hid is passed over.
 */
export function readOwnDrawing(bytes: Uint8Array): Reading | ImportRefusal {
  const svg = new TextDecoder().decode(bytes)
  const frame = /viewBox="-0\.5 -0\.5 (\d+) (\d+)"/.exec(svg)
  const size = { width: Number(frame?.[1]) - 1, height: Number(frame?.[2]) - 1 }
  if (!(size.width >= 1 && size.height >= 1)) return CHANGED
  const tooBig = refuseIfTooBig(size)
  if (tooBig) return tooBig

  const cells = new Uint8Array(size.width * size.height).fill(OPEN)
  const costs = new Uint8Array(cells.length)
  fillRuns(cells, size.width, pathIn(svg, INK), CLOSED)
  for (const cost of TINTS.keys()) fillRuns(costs, size.width, pathIn(svg, fillFor(cost)), cost)
  const maze = new Maze(size.width, size.height, cells)
  costs.forEach((cost, cell) => {
    if (cost > FLOOR_COST) maze.setCostFor(maze.positionOf(cell), cost)
  })
  maze.isOpenField = svg.includes(OPEN_FIELD_NOTE)
  const [start, goal] = [endIn(svg, END_LOOKS.start.color, maze), endIn(svg, END_LOOKS.goal.color, maze)]
  const title = titleIn(svg)

  if (essenceOf(toSvg(Puzzle.of(maze, start, goal), title, null)) !== essenceOf(svg)) return CHANGED
  const goals = goal ? [goal] : []
  return { ok: true, maze, start, goals, allEndsMarked: true, title: title === UNTITLED ? '' : title, notes: [] }
}

function pathIn(svg: string, fill: string): string {
  const opening = `<path fill="${fill}" d="`
  const from = svg.indexOf(opening)
  return from < 0 ? '' : svg.slice(from, svg.indexOf('"', from + opening.length))
}

function fillRuns(cells: Uint8Array, width: number, path: string, value: number): void {
  for (const [, x, y, length] of path.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
    const first = Number(y) * width + Number(x)
    cells.fill(value, first, first + Math.min(Number(length), width))
  }
}

function endIn(svg: string, color: string, maze: Maze): Position | null {
  const found = new RegExp(`translate\\((\\d+)\\.5 (\\d+)\\.5\\)[^<>]*>\\s*<circle r="10" fill="${color}"`).exec(svg)
  const end = found && { x: Number(found[1]), y: Number(found[2]) }
  return end && maze.getStateFor(end) !== 'CLOSED' ? end : null
}

function titleIn(svg: string): string {
  const escaped = /<title>([^<]*)</.exec(svg)?.[1] ?? ''
  return escaped.replace(/&#(\d\d);/g, (_, code) => String.fromCharCode(Number(code)))
}

/** The drawing without what may differ for one maze: an XML declaration, the space between tags, the title, a trail. */
function essenceOf(svg: string): string {
  return svg
    .slice(svg.indexOf('<svg'))
    .replace(/<title>[^<]*<\/title>/, '')
    .replace(TRAIL, '')
    .replace(DIGIT_OUTLINE, '')
    .replace(/>\s+/g, '>')
}
