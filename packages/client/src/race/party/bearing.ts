import { Position } from '@mazemates/model/position'

/** By corner. */
export const CORNER_NAMES = ['top left', 'top right', 'bottom right', 'bottom left']

export function nearest(from: Position, others: readonly Position[]): Position | undefined {
  return [...others].sort((a, b) => Position.distance(from, a) - Position.distance(from, b))[0]
}

/** For a screen reader, such as "2 north, 1 east". */
export function bearing(from: Position, to: Position): string {
  const leg = (cells: number, less: string, more: string): string[] =>
    cells === 0 ? [] : [`${Math.abs(cells)} ${cells < 0 ? less : more}`]
  return [...leg(to.y - from.y, 'north', 'south'), ...leg(to.x - from.x, 'west', 'east')].join(', ') || 'here'
}
