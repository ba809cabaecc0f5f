import type { Puzzle } from '../../puzzle.ts'
import type { Trail } from '../../trail.ts'
import { drawPuzzle, escapeMarkup, FONT, INK, viewBoxOf } from './svg.ts'

/** The page's size in millimetres, which fits inside the margins of both A4 and US Letter. */
const WIDTH = 186
const HEIGHT = 250

/** One page as SVG: title, instructions and the maze as large as fits. */
export function toSheet(puzzle: Puzzle, title: string, trail: Trail | null, withSolution: boolean): string {
  const heading = title || 'Maze'
  const headingSize = Math.min(9, (WIDTH * 1.3) / heading.length).toFixed(1)
  const { width, height } = puzzle.maze
  const placement = `x="2" y="26" width="${WIDTH - 4}" height="${HEIGHT - 34}" preserveAspectRatio="xMidYMin"`
  const small = `${FONT} font-size="4" fill="#55635d"`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}mm" height="${HEIGHT}mm" viewBox="0 0 ${WIDTH} ${HEIGHT}">`,
    `<text x="4" y="10" ${FONT} font-size="${headingSize}" font-weight="700" fill="${INK}">${escapeMarkup(heading)}</text>`,
    `<text x="4" y="19" ${small}>${captionFor(puzzle, trail, withSolution)}</text>`,
    withSolution ? '' : `<text x="${WIDTH - 4}" y="19" ${small} text-anchor="end">Name ${'_'.repeat(26)}</text>`,
    `<svg ${placement} viewBox="${viewBoxOf(puzzle.maze)}" overflow="visible">${drawPuzzle(puzzle, trail)}</svg>`,
    `<text x="4" y="${HEIGHT - 2}" ${small}>Mazemates · ${width} × ${height}</text>`,
    '</svg>',
  ].join('\n')
}

function captionFor(puzzle: Puzzle, trail: Trail | null, withSolution: boolean): string {
  if (!puzzle.hasExplorer() || !puzzle.getGoal()) return withSolution ? 'No solution: it needs a start and a goal.' : ''
  if (!withSolution) return 'Find a way from S to G.'
  if (!trail) return 'No trail leads from S to G.'
  return `Solution: the shortest trail takes ${trail.steps.toLocaleString('en')} ${trail.steps === 1 ? 'step' : 'steps'}.`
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
