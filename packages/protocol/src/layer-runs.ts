// A layer as it is sent and stored: the values of the open cells in order, as pairs of bytes, a count and a value.
// Both classes take a maze's cells in slices, and a run may go on from one slice into the next.

const LONGEST_RUN = 255

/** 0 for a closed cell, and 1 for an open or a visited one. Sums beat an `if` here: no processor can guess where walls are. */
function opennessOf(state: number): number {
  return (state + 1) >> 1
}

export class RunWriter {
  private bytes = new Uint8Array(2)
  private length = 0
  private count = 0
  private value = 0

  write(cells: Uint8Array, values: Uint8Array): void {
    let { count, value } = this
    for (let cell = 0; cell < cells.length; cell++) {
      const open = opennessOf(cells[cell])
      if (open * values[cell] !== open * value) {
        this.addRun(count, value)
        count = 0
        value = values[cell]
      }
      count += open
    }
    this.count = count
    this.value = value
  }

  finish(): Uint8Array {
    this.addRun(this.count, this.value)
    return this.bytes.slice(0, this.length)
  }

  private addRun(count: number, value: number): void {
    for (let left = count; left > 0; left -= LONGEST_RUN) {
      if (this.length === this.bytes.length) {
        const longer = new Uint8Array(2 * this.length)
        longer.set(this.bytes)
        this.bytes = longer
      }
      this.bytes[this.length++] = Math.min(left, LONGEST_RUN)
      this.bytes[this.length++] = value
    }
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
    let { left, value } = this
    for (let cell = 0; cell < cells.length; ) {
      for (; left > 0 && cell < cells.length; cell++) {
        const open = opennessOf(cells[cell])
        values[cell] = open * value
        left -= open
      }
      if (left > 0 || this.next + 1 >= this.runs.length) break
      left = this.runs[this.next++]
      value = Math.min(this.runs[this.next++], this.maxValue)
    }
    this.left = left
    this.value = value
  }
}
