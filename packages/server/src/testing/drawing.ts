import type { Puzzle } from '@mazemates/model/puzzle'

/** Positions from text such as "0,0 1,0". */
export function cells(text: string) {
  return text.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number)
    return { x, y }
  })
}

/** Every cell in one line: `#` for a wall, or else its cost. */
export function costsIn({ puzzle: { maze } }: { puzzle: Puzzle }) {
  return Array.from(maze.cells, (open, cell) => (open ? maze.costOf(cell) : '#')).join('')
}
