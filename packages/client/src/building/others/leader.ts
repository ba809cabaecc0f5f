import type { Pointer } from '@mazemates/sdk/building/pointers'

/** Whose view this seat sees: its own, or that of the last in a chain of followers. Null in a ring of them. */
export function leaderOf(seat: number, pointers: ReadonlyMap<number, Pick<Pointer, 'follows'>>): number | null {
  const passed = new Set<number>()
  for (let at = seat; !passed.has(at); ) {
    passed.add(at)
    const next = pointers.get(at)?.follows ?? null
    if (next === null) return at
    at = next
  }
  return null
}
