import { Container, chainValues, IllegalStateError, ListNode } from './container.ts'

const FIRST_CAPACITY = 8

/** Last in, first out. */
export abstract class Stack<E> extends Container<E> {
  abstract push(element: E): void
  abstract pop(): E
  abstract peek(): E

  emptyCheck(): void {
    if (this.size() === 0) throw new IllegalStateError('The stack is empty.')
  }
}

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

/** A stack as a chain of nodes, each pointing to the one below it. */
export class ListStack<E> extends Stack<E> {
  private top: ListNode<E> | null = null
  private count = 0

  push(element: E): void {
    this.top = new ListNode(element, this.top)
    this.count++
  }

  pop(): E {
    this.emptyCheck()
    const { value, next } = this.top as ListNode<E>
    this.top = next
    this.count--
    return value
  }

  peek(): E {
    this.emptyCheck()
    return (this.top as ListNode<E>).value
  }

  size(): number {
    return this.count
  }

  toArray(): E[] {
    return chainValues(this.top).reverse()
  }
}

export const STACK_KINDS = ['ArrayStack', 'ListStack'] as const
export type StackKind = (typeof STACK_KINDS)[number]

export function createStack<E>(kind: StackKind = 'ArrayStack'): Stack<E> {
  return kind === 'ListStack' ? new ListStack() : new ArrayStack()
}
