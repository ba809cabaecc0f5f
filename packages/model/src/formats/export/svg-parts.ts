import type { Size } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { Trail } from '../../trail.ts'

export const INK = '#1d3a31'
export const PALE_INK = '#55635d'
export const TRAIL_INK = '#e8590c'
/** A letter tells the ends apart on a black and white printer too. */
export const END_LOOKS = { start: { letter: 'S', color: '#8fe3b0' }, goal: { letter: 'G', color: '#f2b705' } }
export const FONT = 'font-family="Inter, Helvetica, Arial, sans-serif"'

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`)
}

/** The outline of the chosen cells, with a rectangle for each run of them in a row. */
export function pathOf({ width, height }: Size, isChosen: (cell: number) => boolean): string {
  const rows: string[] = []
  for (let y = 0; y < height; y++) {
    const runs: string[] = []
    for (let x = 0; x < width; x++) {
      const from = x
      while (x < width && isChosen(y * width + x)) x++
      if (x > from) runs.push(`M${from} ${y}h${x - from}v1H${from}z`)
    }
    rows.push(runs.join(''))
  }
  return rows.join('')
}

/** The cells where a trail begins, turns and ends. */
export function cornersOf(trail: Trail): Position[] {
  const isStraight = (before?: Position, after?: Position): boolean =>
    before !== undefined && after !== undefined && (before.x === after.x || before.y === after.y)
  return trail.positions().filter((_, index, all) => !isStraight(all[index - 1], all[index + 1]))
}

export function drawTrail(trail: Trail, thickness: number): string {
  const points = cornersOf(trail).map(({ x, y }) => `${x + 0.5},${y + 0.5}`)
  const pen = `stroke="${TRAIL_INK}" stroke-width="${Math.min(thickness, 1).toFixed(2)}"`
  return `<polyline points="${points.join(' ')}" fill="none" ${pen} stroke-linecap="round" stroke-linejoin="round"/>`
}

export function drawEnd(end: Position, { letter, color }: typeof END_LOOKS.start, radius: number): string {
  return [
    `<g transform="translate(${end.x + 0.5} ${end.y + 0.5}) scale(${(radius / 10).toFixed(3)})">`,
    `<circle r="10" fill="${color}"/>`,
    `<text y="4.7" ${FONT} font-size="13" font-weight="700" text-anchor="middle" fill="${INK}">${letter}</text></g>`,
  ].join('')
}
