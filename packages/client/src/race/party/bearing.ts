import type { Position } from '@mazemates/model/position'

/** In cells along the rows and columns, through any walls. */
export function cellsApart(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

export function nearest(from: Position, others: readonly Position[]): Position | undefined {
  return [...others].sort((a, b) => cellsApart(from, a) - cellsApart(from, b))[0]
}

/** For a screen reader, such as "2 north, 1 east". */
export function bearing(from: Position, to: Position): string {
  const leg = (cells: number, less: string, more: string): string[] =>
    cells === 0 ? [] : [`${Math.abs(cells)} ${cells < 0 ? less : more}`]
  return [...leg(to.y - from.y, 'north', 'south'), ...leg(to.x - from.x, 'west', 'east')].join(', ') || 'here'
}
