import { Queue } from './queue.ts'

// A power of two, so that going round the ring is a bit mask and not a division.
const FIRST_CAPACITY = 8

/** A queue in a ring of slots that doubles when it is full. */
export class ArrayQueue<E> extends Queue<E> {
  private slots: E[] = new Array(FIRST_CAPACITY)
  private front = 0
  private count = 0

  add(element: E): void {
    if (this.count === this.slots.length) this.double()
    this.slots[this.slotAt(this.count++)] = element
  }

  remove(): E {
    const oldest = this.element()
    this.front = this.slotAt(1)
    this.count--
    return oldest
  }

  element(): E {
    this.emptyCheck()
    return this.slots[this.front]
  }

  size(): number {
    return this.count
  }

  capacity(): number {
    return this.slots.length
  }

  toArray(): E[] {
    return Array.from({ length: this.count }, (_, place) => this.slots[this.slotAt(place)])
  }

  /** @internal The slot of the element that is `place` behind the front. */
  slotAt(place: number): number {
    return (this.front + place) & (this.slots.length - 1)
  }

  private double(): void {
    const bigger: E[] = new Array(this.slots.length * 2)
    for (let place = 0; place < this.count; place++) bigger[place] = this.slots[this.slotAt(place)]
    this.slots = bigger
    this.front = 0
  }
}
