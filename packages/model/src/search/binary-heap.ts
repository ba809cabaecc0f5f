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
  // `remove` leaves the top slot empty. A search mostly adds a neighbour next, which belongs at or near the top.
  private topIsEmpty = false

  size(): number {
    return this.count
  }

  add(element: number, priority: number): void {
    if (this.count === this.keys.length) this.double()
    const key = priority * MOST_ADDED - this.added++
    this.count++
    if (this.topIsEmpty) this.sinkFromTop(element, key)
    else this.riseFromBottom(element, key)
    this.topIsEmpty = false
  }

  remove(): number {
    if (this.count === 0) throw new IllegalStateError('The heap is empty.')
    if (this.topIsEmpty) this.sinkFromTop(this.elements[this.count], this.keys[this.count])
    this.topIsEmpty = true
    this.count--
    return this.elements[0]
  }

  private riseFromBottom(element: number, key: number): void {
    const { keys, elements } = this
    let slot = this.count - 1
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

  private sinkFromTop(element: number, key: number): void {
    const { keys, elements, count } = this
    let slot = 0
    for (let child = 1; child < count; child = 2 * slot + 1) {
      // Which child is lower is a coin toss, so adding is faster than branching.
      if (child + 1 < count) child += Number(keys[child + 1] < keys[child])
      if (key < keys[child]) break
      keys[slot] = keys[child]
      elements[slot] = elements[child]
      slot = child
    }
    keys[slot] = key
    elements[slot] = element
  }

  private double(): void {
    const { keys, elements } = this
    this.keys = new Float64Array(keys.length * 2)
    this.keys.set(keys)
    this.elements = new Int32Array(keys.length * 2)
    this.elements.set(elements)
  }
}
