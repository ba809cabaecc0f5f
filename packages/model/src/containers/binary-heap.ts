import { IllegalStateError } from './container.ts'

/** A priority queue. The lowest priority comes out first, and among equals the newest. */
export class BinaryHeap {
  // A tree laid out in three arrays. The children of slot n are 2n + 1 and 2n + 2, and neither comes before it.
  private readonly elements: number[] = []
  private readonly priorities: number[] = []
  /** For each slot, how many entries were added before its own. */
  private readonly arrivals: number[] = []
  private slots = 0
  private added = 0
  /**
   * `remove` leaves the root vacant, and the next call fills it. A search mostly adds next, an entry that belongs near
   * the root, so this saves sifting one entry all the way down and another all the way up.
   */
  private isRootVacant = false

  size(): number {
    return this.slots - Number(this.isRootVacant)
  }

  add(element: number, priority: number): void {
    const slot = this.isRootVacant ? 0 : this.slots++
    this.put(slot, element, priority, this.added++)
    if (this.isRootVacant) this.siftDown(slot)
    else this.siftUp(slot)
    this.isRootVacant = false
  }

  remove(): number {
    if (this.size() === 0) throw new IllegalStateError('The heap is empty.')
    if (this.isRootVacant) {
      this.swap(0, --this.slots)
      this.siftDown(0)
    }
    this.isRootVacant = true
    return this.elements[0]
  }

  private siftUp(slot: number): void {
    for (let parent = (slot - 1) >> 1; slot > 0 && this.comesBefore(slot, parent); parent = (slot - 1) >> 1) {
      this.swap(slot, parent)
      slot = parent
    }
  }

  private siftDown(slot: number): void {
    for (let child = 2 * slot + 1; child < this.slots; child = 2 * slot + 1) {
      if (child + 1 < this.slots && this.comesBefore(child + 1, child)) child++
      if (this.comesBefore(slot, child)) return
      this.swap(slot, child)
      slot = child
    }
  }

  private comesBefore(a: number, b: number): boolean {
    const { priorities, arrivals } = this
    return priorities[a] === priorities[b] ? arrivals[a] > arrivals[b] : priorities[a] < priorities[b]
  }

  private swap(a: number, b: number): void {
    const element = this.elements[a]
    const priority = this.priorities[a]
    const arrival = this.arrivals[a]
    this.put(a, this.elements[b], this.priorities[b], this.arrivals[b])
    this.put(b, element, priority, arrival)
  }

  private put(slot: number, element: number, priority: number, arrival: number): void {
    this.elements[slot] = element
    this.priorities[slot] = priority
    this.arrivals[slot] = arrival
  }
}
