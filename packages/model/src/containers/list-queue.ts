import { chainValues, ListNode } from './list-node.ts'
import { Queue } from './queue.ts'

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
