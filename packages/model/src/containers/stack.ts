import { IllegalStateError } from './illegal-state-error.ts'

/** Last in, first out. */
export abstract class Stack<E> {
  abstract push(element: E): void
  abstract pop(): E
  abstract peek(): E
  abstract size(): number
  /** Oldest first. */
  abstract toArray(): E[]

  emptyCheck(): void {
    if (this.size() === 0) throw new IllegalStateError('The stack is empty.')
  }

  /** Oldest first: "1 2 3". */
  toString(): string {
    return this.toArray().join(' ')
  }
}
