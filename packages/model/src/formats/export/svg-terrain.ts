import type { Maze } from '../../maze.ts'
import type { Puzzle } from '../../puzzle.ts'
import { FLOOR_COST, nameOfCost } from '../../terrain.ts'
import { endCostsOf } from '../end-costs.ts'
import { TINTS } from '../tints.ts'
import { FONT, INK, pathOf } from './svg-parts.ts'

/** In a larger maze nobody could read the digits, and they would make the file huge. */
const MAX_SIDE_WITH_DIGITS = 300

/** A white outline keeps a digit legible where the trail runs under it. */
export const DIGIT_OUTLINE = ' stroke="#fff" stroke-width="1.2" stroke-linejoin="round" paint-order="stroke"'

export function fillFor(cost: number): string {
  const tint = TINTS.get(cost)
  return tint ? `rgb(${tint.join(',')})` : '#fff'
}

export function drawTints(maze: Maze): string {
  const paths = terrainCostsIn(maze).map((cost) => {
    return `<path fill="${fillFor(cost)}" d="${pathOf(maze, (cell) => maze.costOf(cell) === cost)}"/>`
  })
  return paths.join('\n')
}

/** Each cell's cost as a digit, which tells costs apart on a black and white printer too. */
export function drawDigits(maze: Maze, isOverTrail: boolean): string | null {
  const { width, height } = maze
  if (!maze.hasTerrain() || Math.max(width, height) > MAX_SIDE_WITH_DIGITS) return null
  const columns = Array.from({ length: width }, (_, x) => x)
  const rows = Array.from({ length: height }, (_, y) => {
    const costAt = (x: number): number => maze.costOf(y * width + x)
    const onTerrain = columns.filter((x) => costAt(x) > FLOOR_COST)
    if (onTerrain.length === 0) return ''
    return `<text x="${onTerrain.map((x) => x * 10 + 5).join(' ')}" y="${y * 10 + 7}">${onTerrain.map(costAt).join('')}</text>`
  })
  const outline = isOverTrail ? DIGIT_OUTLINE : ''
  // Browsers round very small font sizes, so this draws at ten units a cell.
  return `<g transform="scale(0.1)" ${FONT} font-size="5.6" text-anchor="middle" fill="${INK}"${outline}>${rows.join('')}</g>`
}

export const KEY_HEIGHT = 44
const SWATCH = 16
/** Enough for a character of the key's text, in any of our fonts. */
const CHARACTER_WIDTH = 6.6

/** A heading, and under it a swatch for each cost in the maze. */
export function drawKey(puzzle: Puzzle): { markup: string; width: number } {
  const { goal } = endCostsOf(puzzle)
  const heading = `A digit is the cost of a step onto its cell.${goal > FLOOR_COST ? ` G costs ${goal}.` : ''}`
  const parts = [`<text y="14">${heading}</text>`]
  let x = 0
  for (const cost of [FLOOR_COST, ...terrainCostsIn(puzzle.maze)]) {
    const name = nameOfCost(cost) ?? ''
    parts.push(
      `<rect x="${x}" y="22" width="${SWATCH}" height="${SWATCH}" fill="${fillFor(cost)}" stroke="${INK}" stroke-width="0.5"/>`,
    )
    parts.push(`<text x="${x + SWATCH / 2}" y="34" text-anchor="middle">${cost}</text>`)
    if (name) parts.push(`<text x="${x + SWATCH + 4}" y="34">${name}</text>`)
    x += SWATCH + 14 + Math.ceil(name.length * CHARACTER_WIDTH)
  }
  const width = Math.max(x, Math.ceil(heading.length * CHARACTER_WIDTH))
  return { markup: `<g ${FONT} font-size="12" fill="${INK}">${parts.join('')}</g>`, width }
}

function terrainCostsIn(maze: Maze): number[] {
  const costs = maze.layers.bytesOf('cost')
  return [...TINTS.keys()].filter((cost) => costs?.includes(cost))
}
