import { CLOSED, type Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Puzzle } from '../../puzzle.ts'
import type { Trail } from '../../trail.ts'

export const INK = '#1d3a31'
export const FONT = 'font-family="Inter, Helvetica, Arial, sans-serif"'
const CELL_PIXELS = 24
const MAX_SIDE_PIXELS = 2048

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`)
}

export function toSvg(puzzle: Puzzle, title: string, trail: Trail | null): string {
  const { width, height } = puzzle.maze
  const scale = Math.min(CELL_PIXELS, MAX_SIDE_PIXELS / (Math.max(width, height) + 1))
  const size = `width="${Math.round((width + 1) * scale)}" height="${Math.round((height + 1) * scale)}"`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${viewBoxOf(puzzle.maze)}" role="img">`,
    `<title>${escapeMarkup(title || 'Maze')}</title>`,
    drawPuzzle(puzzle, trail),
    '</svg>\n',
  ].join('\n')
}

/** Leaves half a cell all round for the frame. */
export function viewBoxOf({ width, height }: Maze): string {
  return `-0.5 -0.5 ${width + 1} ${height + 1}`
}

/** Draws at one unit a cell. It uses no styles, since a strict content security policy would block them. */
export function drawPuzzle(puzzle: Puzzle, trail: Trail | null): string {
  const { width, height } = puzzle.maze
  const radius = Math.max(0.44, Math.max(width, height) / 90)
  const frame = `x="-0.1" y="-0.1" width="${width + 0.2}" height="${height + 0.2}"`
  return [
    `<rect ${frame} fill="#fff" stroke="${INK}" stroke-width="0.24"/>`,
    `<path fill="${INK}" d="${wallPath(puzzle.maze)}"/>`,
    trail && drawTrail(trail, radius * 0.7),
    drawEnd(puzzle.getGoal(), 'G', '#f2b705', radius),
    drawEnd(puzzle.getExplorerPosition(), 'S', '#8fe3b0', radius),
  ]
    .filter(Boolean)
    .join('\n')
}

function wallPath({ width, height, cells }: Maze): string {
  const rows: string[] = []
  for (let y = 0; y < height; y++) {
    const runs: string[] = []
    for (let x = 0; x < width; x++) {
      const from = x
      while (x < width && cells[y * width + x] === CLOSED) x++
      if (x > from) runs.push(`M${from} ${y}h${x - from}v1H${from}z`)
    }
    rows.push(runs.join(''))
  }
  return rows.join('')
}

function drawTrail(trail: Trail, thickness: number): string {
  const isStraight = (before?: Position, after?: Position): boolean =>
    before !== undefined && after !== undefined && (before.x === after.x || before.y === after.y)
  const corners = trail.positions().filter((_, index, all) => !isStraight(all[index - 1], all[index + 1]))
  const points = corners.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' ')
  const pen = `stroke="#e8590c" stroke-width="${Math.min(thickness, 1).toFixed(2)}"`
  return `<polyline points="${points}" fill="none" ${pen} stroke-linecap="round" stroke-linejoin="round"/>`
}

/** A letter tells the ends apart on a black and white printer too. */
function drawEnd(end: Position | null, letter: string, color: string, radius: number): string | null {
  if (!end) return null
  return [
    `<g transform="translate(${end.x + 0.5} ${end.y + 0.5}) scale(${(radius / 10).toFixed(3)})">`,
    `<circle r="10" fill="${color}"/>`,
    `<text y="4.7" ${FONT} font-size="13" font-weight="700" text-anchor="middle" fill="${INK}">${letter}</text></g>`,
  ].join('')
}
