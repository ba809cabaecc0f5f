// A layer as it is sent and stored: the values of the open cells in order, as pairs of bytes, a count and a value.
// Both classes take a maze's cells in slices, and a run may go on from one slice into the next.

import { CLOSED } from '@mazemates/model/maze'

const LONGEST_RUN = 255

/** 1 or 0. Sums with this are quicker than an `if`, since the processor cannot guess where a maze's walls are. */
const opennessOf = (state: number): number => Number(state !== CLOSED)

export class RunWriter {
  private bytes = new Uint8Array(2)
  private length = 0
  private count = 0
  private value = 0

  write(cells: Uint8Array, values: Uint8Array): void {
    for (let cell = 0; cell < cells.length; cell++) {
      const open = opennessOf(cells[cell])
      if ((open & Number(values[cell] !== this.value)) === 1) {
        this.endRun()
        this.value = values[cell]
      }
      this.count += open
    }
  }

  finish(): Uint8Array {
    this.endRun()
    return this.bytes.slice(0, this.length)
  }

  private endRun(): void {
    for (let left = this.count; left > 0; left -= LONGEST_RUN) {
      if (this.length === this.bytes.length) {
        const longer = new Uint8Array(2 * this.length)
        longer.set(this.bytes)
        this.bytes = longer
      }
      this.bytes[this.length++] = Math.min(left, LONGEST_RUN)
      this.bytes[this.length++] = this.value
    }
    this.count = 0
  }
}

export class RunReader {
  private next = 0
  private left = 0
  private value = 0

  constructor(
    private readonly runs: Uint8Array,
    private readonly maxValue: number,
  ) {}

  /** Fills in the values of the open cells. Those past the last run are left as they are. */
  read(cells: Uint8Array, values: Uint8Array): void {
    for (let cell = 0; cell < cells.length; cell++) {
      while (this.left === 0) {
        if (this.next + 1 >= this.runs.length) return
        this.left = this.runs[this.next++]
        this.value = Math.min(this.runs[this.next++], this.maxValue)
      }
      const open = opennessOf(cells[cell])
      values[cell] = open * this.value
      this.left -= open
    }
  }
}
