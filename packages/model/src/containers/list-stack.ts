import { chainValues, ListNode } from './list-node.ts'
import { Stack } from './stack.ts'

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
