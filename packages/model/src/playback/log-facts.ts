import { type Line, marksVisited, sizeChange } from './pseudocode.ts'
import { cellOf, lineOf } from './step-log.ts'

/** FNV-1a over whole steps, with a shift that lets a cell's high bits reach the low ones. */
export function checksumOf(steps: Int32Array): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < steps.length; index++) {
    hash = Math.imul(hash ^ steps[index], 0x01000193)
    hash ^= hash >>> 15
  }
  return hash >>> 0
}

/** The most entries that the container held at once. */
export function largestFrontier(steps: Int32Array, lines: readonly Line[]): number {
  const changes = Int8Array.from(lines, sizeChange)
  let size = 0
  let largest = 0
  for (let index = 0; index < steps.length; index++) {
    size += changes[lineOf(steps[index])]
    if (size > largest) largest = size
  }
  return largest
}

/** The cells that were marked visited, in order. */
export function listVisits(steps: Int32Array, lines: readonly Line[], visited: number): Int32Array {
  const marks = lines.map(marksVisited)
  const order = new Int32Array(visited)
  for (let index = 0, count = 0; count < visited; index++) {
    if (marks[lineOf(steps[index])]) order[count++] = cellOf(steps[index])
  }
  return order
}

/** The first cell to be marked visited after `step`, and the step that marks it. */
export function nextVisit(
  steps: Int32Array,
  lines: readonly Line[],
  step: number,
): { step: number; cell: number } | null {
  const marks = lines.map(marksVisited)
  for (let index = step; index < steps.length; index++) {
    if (marks[lineOf(steps[index])]) return { step: index + 1, cell: cellOf(steps[index]) }
  }
  return null
}
