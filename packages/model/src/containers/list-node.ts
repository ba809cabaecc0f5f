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
