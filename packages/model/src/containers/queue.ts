import { IllegalStateError } from './illegal-state-error.ts'

/** First in, first out. */
export abstract class Queue<E> {
  abstract add(element: E): void
  abstract remove(): E
  abstract element(): E
  abstract size(): number
  /** Oldest first. */
  abstract toArray(): E[]

  emptyCheck(): void {
    if (this.size() === 0) throw new IllegalStateError('The queue is empty.')
  }

  /** Oldest first: "1 2 3". */
  toString(): string {
    return this.toArray().join(' ')
  }
}
