/** The cells from `last` back to the cell that is its own parent, which is left out. */
export function pathBack(parents: ReadonlyMap<number, number>, last: number): number[] {
  const path: number[] = []
  for (let cell = last; parents.get(cell) !== cell; cell = parents.get(cell) as number) path.push(cell)
  return path
}
