import { type Figure, figureOf, type Ink } from '../../paper/figure.ts'
import type { Puzzle } from '../../puzzle.ts'
import type { Trail } from '../../trail.ts'
import { counted } from '../../words.ts'
import { drawEnd, drawTrail, escapeMarkup, INK, PALE_INK } from './svg-parts.ts'
import { drawDigits, drawKey, drawTints, KEY_HEIGHT } from './svg-terrain.ts'

/** About the millimetres that a maze gets on A4 or US Letter. Only the thickness of its walls depends on this. */
const SPACE = { width: 182, height: 215 }
/** Millimetres for a unit of the key. */
const KEY_SCALE = 0.32
const LONG_TITLE = 40

/**
 * By selector, the styles that fit a sheet to one page of any size, either way up: the maze gets what the words leave.
 * They are not in the markup, since a strict content security policy would block them there.
 */
export const SHEET_STYLES = {
  '.print-sheet': `height: 100%; max-height: 100vh; overflow: hidden; break-inside: avoid; color: ${PALE_INK}`,
  '.sheet-page':
    'display: flex; flex-direction: column; gap: 3mm; height: 100%; font: 4mm/1.3 Inter, Arial, sans-serif',
  '.sheet-title': `margin: 0; font: inherit; font-size: 8mm; font-weight: 700; overflow-wrap: anywhere; color: ${INK}`,
  '.sheet-title.long': 'font-size: 5mm',
  '.sheet-line': 'display: flex; flex-wrap: wrap; justify-content: space-between; gap: 2mm 6mm; margin: 0',
  '.sheet-key': 'flex: none',
  '.sheet-maze': 'flex: 1 1 auto; width: 100%; min-height: 0',
}

/** One page as HTML: title, instructions and the maze as large as fits. */
export function toSheet(puzzle: Puzzle, title: string, trail: Trail | null, withSolution: boolean): string {
  const { width, height } = puzzle.maze
  const nameLine = withSolution ? '' : `<span>Name ${'_'.repeat(26)}</span>`
  return [
    '<div class="print-sheet"><div class="sheet-page">',
    `<h1 class="sheet-title${title.length > LONG_TITLE ? ' long' : ''}" dir="auto">${escapeMarkup(title || 'Maze')}</h1>`,
    `<p class="sheet-line"><span>${captionFor(puzzle, trail, withSolution)}</span>${nameLine}</p>`,
    puzzle.maze.hasTerrain() ? keyFor(puzzle) : '',
    drawFigure(figureOf(puzzle, SPACE), puzzle, trail),
    `<p class="sheet-line">Mazemates · ${width} × ${height}</p>`,
    '</div></div>',
  ].join('\n')
}

function keyFor(puzzle: Puzzle): string {
  const { markup, width } = drawKey(puzzle)
  const size = `width="${(width * KEY_SCALE).toFixed(1)}mm" height="${(KEY_HEIGHT * KEY_SCALE).toFixed(1)}mm"`
  return `<svg class="sheet-key" ${size} viewBox="-1 0 ${width} ${KEY_HEIGHT}">${markup}</svg>`
}

function drawFigure({ box, inks, ends, trailPen }: Figure, { maze }: Puzzle, trail: Trail | null): string {
  const viewBox = [box.x, box.y, box.width, box.height].map((length) => length.toFixed(2)).join(' ')
  return [
    `<svg class="sheet-maze" viewBox="${viewBox}" preserveAspectRatio="xMidYMin" role="img" aria-label="The maze">`,
    drawTints(maze),
    ...inks.map(drawInk),
    trail && drawTrail(trail, trailPen),
    drawDigits(maze, trail !== null),
    ...ends.map((end) => drawEnd(end, end, end.radius)),
    '</svg>',
  ]
    .filter(Boolean)
    .join('\n')
}

function drawInk({ path, color, pen }: Ink): string {
  if (!pen) return `<path fill="${color}" d="${path}"/>`
  const stroke = `stroke="${color}" stroke-width="${pen.toFixed(3)}" stroke-linecap="round" stroke-linejoin="round"`
  return `<path fill="none" ${stroke} d="${path}"/>`
}

function captionFor(puzzle: Puzzle, trail: Trail | null, withSolution: boolean): string {
  if (!puzzle.hasExplorer() || !puzzle.getGoal()) return withSolution ? 'No solution: it needs a start and a goal.' : ''
  const hasTerrain = puzzle.maze.hasTerrain()
  if (!withSolution) return hasTerrain ? 'Find a cheapest way from S to G.' : 'Find a way from S to G.'
  if (!trail) return 'No trail leads from S to G.'
  const steps = counted(trail.steps, 'step')
  if (!hasTerrain) return `Solution: the shortest trail takes ${steps}.`
  return `Solution: a cheapest trail costs ${trail.cost.toLocaleString('en')}. This one takes ${steps}.`
}

/** The sheet as a web page that prints on one side of paper. */
export function toPrintPage(sheet: string, title: string): string {
  const rules = Object.entries(SHEET_STYLES).map(([selector, style]) => `${selector} { ${style} }`)
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${escapeMarkup(title || 'Maze')}</title>
<style>
@page { margin: 12mm }
@media screen { body { box-sizing: border-box; padding: 12mm } }
html, body { height: 100%; margin: 0 }
${rules.join('\n')}
</style>
<body>
${sheet}
</body>
</html>
`
}
