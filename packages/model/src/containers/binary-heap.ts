import { IllegalStateError } from './container.ts'

interface Entry {
  readonly element: number
  readonly priority: number
  /** How many entries were added before this one. */
  readonly arrival: number
}

function comesBefore(a: Entry, b: Entry): boolean {
  return a.priority === b.priority ? a.arrival > b.arrival : a.priority < b.priority
}

/** A priority queue. The lowest priority comes out first, and among equals the newest. */
export class BinaryHeap {
  /** A tree laid out in an array. The children of slot n are 2n + 1 and 2n + 2, and neither comes before it. */
  private readonly entries: Entry[] = []
  private arrivals = 0
  /**
   * `remove` leaves the root vacant, and the next call fills it. A search mostly adds next, an entry that belongs near
   * the root, so this saves sifting one entry all the way down and another all the way up.
   */
  private isRootVacant = false

  size(): number {
    return this.entries.length - Number(this.isRootVacant)
  }

  add(element: number, priority: number): void {
    const entry = { element, priority, arrival: this.arrivals++ }
    if (this.isRootVacant) this.siftDown(entry, 0)
    else this.siftUp(entry, this.entries.length)
    this.isRootVacant = false
  }

  remove(): number {
    if (this.size() === 0) throw new IllegalStateError('The heap is empty.')
    if (this.isRootVacant) this.siftDown(this.entries.pop() as Entry, 0)
    this.isRootVacant = true
    return this.entries[0].element
  }

  /** Puts the entry in this slot or above it, moving down each parent that it comes before. */
  private siftUp(entry: Entry, slot: number): void {
    const { entries } = this
    while (slot > 0) {
      const parent = (slot - 1) >> 1
      if (comesBefore(entries[parent], entry)) break
      entries[slot] = entries[parent]
      slot = parent
    }
    entries[slot] = entry
  }

  /** Puts the entry in this slot or below it, moving up each child that comes before it. */
  private siftDown(entry: Entry, slot: number): void {
    const { entries } = this
    for (let child = 2 * slot + 1; child < entries.length; child = 2 * slot + 1) {
      if (child + 1 < entries.length && comesBefore(entries[child + 1], entries[child])) child++
      if (comesBefore(entry, entries[child])) break
      entries[slot] = entries[child]
      slot = child
    }
    entries[slot] = entry
  }
}
