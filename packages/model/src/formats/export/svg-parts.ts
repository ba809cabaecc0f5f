import type { Size } from '../../maze.ts'

export const INK = '#1d3a31'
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
