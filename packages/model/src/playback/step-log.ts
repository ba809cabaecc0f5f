import { type Line, marksVisited, sizeChange } from './pseudocode.ts'

/** What an algorithm did. For each step: the number of the line of pseudocode that ran, and its cell or NO_CELL. */
export interface Steps {
  readonly length: number
  readonly lines: Uint16Array
  readonly cells: Int32Array
}

/** Collects the steps of a search or a generator as it runs. */
export class StepLog {
  private lines: Uint16Array
  private cells: Int32Array
  /** @internal */
  length = 0

  constructor(expectedSteps: number = 0) {
    this.lines = new Uint16Array(expectedSteps + 64)
    this.cells = new Int32Array(expectedSteps + 64)
  }

  note(line: number, cell: number): void {
    if (this.length === this.lines.length) this.double()
    this.lines[this.length] = line
    this.cells[this.length++] = cell
  }

  view(): Steps {
    const { length, lines, cells } = this
    return { length, lines: lines.subarray(0, length), cells: cells.subarray(0, length) }
  }

  private double(): void {
    const { length, lines, cells } = this
    this.lines = new Uint16Array(2 * length)
    this.lines.set(lines)
    this.cells = new Int32Array(2 * length)
    this.cells.set(cells)
  }
}

/**
 * FNV-1a over the steps, with a shift that lets a cell's high bits reach the low ones. Clients of every release
 * compare their checksum with the server's, so the formula must not change.
 */
export function checksumOf({ length, lines, cells }: Steps): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < length; index++) {
    hash = Math.imul(hash ^ (32 * cells[index] + lines[index]), 0x01000193)
    hash ^= hash >>> 15
  }
  return hash >>> 0
}

/** The most entries that the container held at once. */
export function largestFrontier({ length, lines }: Steps, pseudocode: readonly Line[]): number {
  const changes = pseudocode.map(sizeChange)
  let size = 0
  let largest = 0
  for (let index = 0; index < length; index++) {
    size += changes[lines[index]]
    if (size > largest) largest = size
  }
  return largest
}

/** The cells that were marked visited, in order. */
export function listVisits({ lines, cells }: Steps, pseudocode: readonly Line[], visitCount: number): Int32Array {
  const marks = pseudocode.map(marksVisited)
  const order = new Int32Array(visitCount)
  for (let index = 0, count = 0; count < visitCount; index++) if (marks[lines[index]]) order[count++] = cells[index]
  return order
}

/** The steps that mark a cell visited. */
export function visitSteps({ length, lines }: Steps, pseudocode: readonly Line[]): number[] {
  const marks = pseudocode.map(marksVisited)
  const steps: number[] = []
  for (let index = 0; index < length; index++) if (marks[lines[index]]) steps.push(index + 1)
  return steps
}

/** The first cell to be marked visited after `step`, and the step that marks it. */
export function nextVisit(
  steps: Steps,
  pseudocode: readonly Line[],
  step: number,
): { step: number; cell: number } | null {
  for (let index = step; index < steps.length; index++) {
    if (marksVisited(pseudocode[steps.lines[index]])) return { step: index + 1, cell: steps.cells[index] }
  }
  return null
}

/** How many cells are marked visited by this step. At the last step it is one more, which stands for the end. */
export function visitsAt(steps: Steps, pseudocode: readonly Line[], step: number): number {
  const visits = visitSteps(steps, pseudocode).filter((marking) => marking <= step).length
  return step < steps.length ? visits : visits + 1
}

/** The step that makes this many visits, or the last step if there are fewer. */
export function stepAfterVisits(steps: Steps, pseudocode: readonly Line[], visits: number): number {
  return visits === 0 ? 0 : (visitSteps(steps, pseudocode)[visits - 1] ?? steps.length)
}
