import { Container, chainValues, IllegalStateError, ListNode } from './container.ts'

const FIRST_CAPACITY = 8

/** First in, first out. */
export abstract class Queue<E> extends Container<E> {
  abstract add(element: E): void
  abstract remove(): E
  abstract element(): E

  emptyCheck(): void {
    if (this.size() === 0) throw new IllegalStateError('The queue is empty.')
  }
}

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
    const slot = this.front + place
    return slot < this.slots.length ? slot : slot - this.slots.length
  }

  private double(): void {
    const bigger: E[] = new Array(this.slots.length * 2)
    for (let place = 0; place < this.count; place++) bigger[place] = this.slots[this.slotAt(place)]
    this.slots = bigger
    this.front = 0
  }
}

/** A queue as a chain of nodes, each pointing to the one behind it. */
export class ListQueue<E> extends Queue<E> {
  private front: ListNode<E> | null = null
  private back: ListNode<E> | null = null
  private count = 0

  add(element: E): void {
    const node = new ListNode(element)
    if (this.back) this.back.next = node
    else this.front = node
    this.back = node
    this.count++
  }

  remove(): E {
    this.emptyCheck()
    const { value, next } = this.front as ListNode<E>
    this.front = next
    if (!next) this.back = null
    this.count--
    return value
  }

  element(): E {
    this.emptyCheck()
    return (this.front as ListNode<E>).value
  }

  size(): number {
    return this.count
  }

  toArray(): E[] {
    return chainValues(this.front)
  }
}

export const QUEUE_KINDS = ['ArrayQueue', 'ListQueue'] as const
export type QueueKind = (typeof QUEUE_KINDS)[number]

export function createQueue<E>(kind: QueueKind = 'ArrayQueue'): Queue<E> {
  return kind === 'ListQueue' ? new ListQueue() : new ArrayQueue()
}
