import { Stack } from './stack.ts'

const FIRST_CAPACITY = 8

/** A stack in an array that doubles when it is full. */
export class ArrayStack<E> extends Stack<E> {
  private slots: E[] = new Array(FIRST_CAPACITY)
  private count = 0

  push(element: E): void {
    if (this.count === this.slots.length) this.double()
    this.slots[this.count++] = element
  }

  pop(): E {
    this.emptyCheck()
    return this.slots[--this.count]
  }

  peek(): E {
    this.emptyCheck()
    return this.slots[this.count - 1]
  }

  size(): number {
    return this.count
  }

  capacity(): number {
    return this.slots.length
  }

  toArray(): E[] {
    return this.slots.slice(0, this.count)
  }

  private double(): void {
    const bigger: E[] = new Array(this.slots.length * 2)
    for (let slot = 0; slot < this.count; slot++) bigger[slot] = this.slots[slot]
    this.slots = bigger
  }
}
