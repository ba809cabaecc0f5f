import type { Puzzle } from '../../puzzle.ts'
import type { Trail } from '../../trail.ts'
import { drawPuzzle, viewBoxOf } from './svg.ts'
import { escapeMarkup, FONT, INK } from './svg-parts.ts'
import { drawKey, KEY_HEIGHT } from './svg-terrain.ts'

/** The page's size in millimetres, which fits inside the margins of both A4 and US Letter. */
const WIDTH = 186
const HEIGHT = 250
/** Millimetres for a unit of the key. */
const KEY_SCALE = 0.32

/** One page as SVG: title, instructions and the maze as large as fits. */
export function toSheet(puzzle: Puzzle, title: string, trail: Trail | null, withSolution: boolean): string {
  const heading = title || 'Maze'
  const headingSize = Math.min(9, (WIDTH * 1.3) / heading.length).toFixed(1)
  const { width, height } = puzzle.maze
  const key = puzzle.maze.hasTerrain() && drawKey(puzzle).markup
  const top = 26 + (key ? Math.round(KEY_HEIGHT * KEY_SCALE) : 0)
  const placement = `x="2" y="${top}" width="${WIDTH - 4}" height="${HEIGHT - 8 - top}" preserveAspectRatio="xMidYMin"`
  const small = `${FONT} font-size="4" fill="#55635d"`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}mm" height="${HEIGHT}mm" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    `<text x="4" y="10" ${FONT} font-size="${headingSize}" font-weight="700" fill="${INK}">${escapeMarkup(heading)}</text>`,
    `<text x="4" y="19" ${small}>${captionFor(puzzle, trail, withSolution)}</text>`,
    withSolution ? '' : `<text x="${WIDTH - 4}" y="19" ${small} text-anchor="end">Name ${'_'.repeat(26)}</text>`,
    ...(key ? [`<g transform="translate(4 24) scale(${KEY_SCALE})">${key}</g>`] : []),
    `<svg ${placement} viewBox="${viewBoxOf(puzzle.maze)}" overflow="visible">${drawPuzzle(puzzle, trail)}</svg>`,
    `<text x="4" y="${HEIGHT - 2}" ${small}>Mazemates · ${width} × ${height}</text>`,
    '</svg>',
  ].join('\n')
}

function captionFor(puzzle: Puzzle, trail: Trail | null, withSolution: boolean): string {
  if (!puzzle.hasExplorer() || !puzzle.getGoal()) return withSolution ? 'No solution: it needs a start and a goal.' : ''
  const hasTerrain = puzzle.maze.hasTerrain()
  if (!withSolution) return hasTerrain ? 'Find a cheapest way from S to G.' : 'Find a way from S to G.'
  if (!trail) return 'No trail leads from S to G.'
  const steps = `${trail.steps.toLocaleString('en')} ${trail.steps === 1 ? 'step' : 'steps'}`
  if (!hasTerrain) return `Solution: the shortest trail takes ${steps}.`
  return `Solution: a cheapest trail costs ${trail.cost.toLocaleString('en')}. This one takes ${steps}.`
}

/** The sheet as a web page that prints on one side of paper. */
export function toPrintPage(sheet: string, title: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${escapeMarkup(title || 'Maze')}</title>
<style>@page { margin: 12mm } body { margin: 0 } body > svg { display: block; margin: auto }</style>
<body>
${sheet}
</body>
</html>
`
}
