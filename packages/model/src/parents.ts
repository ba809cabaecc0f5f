/**
 * For each cell, how far away in the grid's bytes the cell before it on its trail is; 0 where a trail begins.
 * A parent is a neighbour, so this takes half the memory of its index, and a search waits that much less for memory.
 */
export type Parents = Int16Array

/** What the start has in place of a parent. */
export const NO_PARENT = -1

export function parentOf(parents: Parents, cell: number): number {
  return parents[cell] === 0 ? NO_PARENT : cell + parents[cell]
}

export function setParent(parents: Parents, cell: number, parent: number): void {
  parents[cell] = parent - cell
}
