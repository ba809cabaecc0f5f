/** The cell of a step that is about no cell, or about one outside the maze. */
export const NO_CELL = -1

const LINE_BITS = 5
const LINE_MASK = (1 << LINE_BITS) - 1

export function lineOf(step: number): number {
  return step & LINE_MASK
}

export function cellOf(step: number): number {
  return step >> LINE_BITS
}

/** What an algorithm did, as one number a step: a line of its pseudocode, and the cell that the line was about. */
export class StepLog {
  private steps: Int32Array
  private length = 0

  constructor(expectedSteps: number = 0) {
    this.steps = new Int32Array(expectedSteps + 64)
  }

  note(line: number, cell: number = NO_CELL): void {
    if (this.length === this.steps.length) this.double()
    this.steps[this.length++] = (cell << LINE_BITS) | line
  }

  view(): Int32Array {
    return this.steps.subarray(0, this.length)
  }

  private double(): void {
    const bigger = new Int32Array(this.steps.length * 2)
    bigger.set(this.steps)
    this.steps = bigger
  }
}
