/** Thrown when an empty stack or queue is asked for an element. */
export class IllegalStateError extends Error {
  override readonly name = 'IllegalStateError'
}

/** What stacks and queues have in common. */
export abstract class Container<E> {
  abstract size(): number
  /** Oldest first. */
  abstract toArray(): E[]

  /** Oldest first: "1 2 3". */
  toString(): string {
    return this.toArray().join(' ')
  }
}

/** One link of a ListStack or a ListQueue. */
export class ListNode<E> {
  readonly value: E
  next: ListNode<E> | null

  constructor(value: E, next: ListNode<E> | null = null) {
    this.value = value
    this.next = next
  }
}

/** The values along a chain, from `first` to its end. */
export function chainValues<E>(first: ListNode<E> | null): E[] {
  const values: E[] = []
  for (let node = first; node; node = node.next) values.push(node.value)
  return values
}
