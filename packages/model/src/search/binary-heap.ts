import { IllegalStateError } from '../containers/illegal-state-error.ts'

const FIRST_CAPACITY = 8
// More than a search ever adds: four entries for each of 2048 x 2048 cells.
const MOST_ADDED = 2 ** 25

/** A priority queue. The lowest priority comes out first, and among equals the newest. Priorities are whole numbers. */
export class BinaryHeap {
  // A tree laid out in an array: the children of slot n are 2n + 1 and 2n + 2, and no child's key is below its parent's.
  private keys = new Float64Array(FIRST_CAPACITY)
  private elements = new Int32Array(FIRST_CAPACITY)
  private count = 0
  private added = 0

  size(): number {
    return this.count
  }

  add(element: number, priority: number): void {
    if (this.count === this.keys.length) this.double()
    const { keys, elements } = this
    const key = priority * MOST_ADDED - this.added++
    let slot = this.count++
    while (slot > 0) {
      const parent = (slot - 1) >> 1
      if (keys[parent] < key) break
      keys[slot] = keys[parent]
      elements[slot] = elements[parent]
      slot = parent
    }
    keys[slot] = key
    elements[slot] = element
  }

  remove(): number {
    if (this.count === 0) throw new IllegalStateError('The heap is empty.')
    const { keys, elements } = this
    const top = elements[0]
    const last = --this.count
    let slot = 0
    for (let child = 1; child < last; child = 2 * slot + 1) {
      // Which child is lower is a coin toss, so adding is faster than branching. A lone child is compared with `last`.
      child += Number(keys[child + 1] < keys[child])
      if (keys[last] <= keys[child]) break
      keys[slot] = keys[child]
      elements[slot] = elements[child]
      slot = child
    }
    keys[slot] = keys[last]
    elements[slot] = elements[last]
    return top
  }

  private double(): void {
    const { keys, elements } = this
    this.keys = new Float64Array(keys.length * 2)
    this.keys.set(keys)
    this.elements = new Int32Array(keys.length * 2)
    this.elements.set(elements)
  }
}
