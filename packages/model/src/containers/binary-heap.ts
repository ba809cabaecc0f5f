import { IllegalStateError } from './container.ts'

/**
 * A priority queue. The lowest priority comes out first, and among equals the newest. A search holds thousands of
 * elements with only a few different priorities, so the heap has each priority once, with a stack of its elements.
 */
export class BinaryHeap {
  /** A tree laid out in an array. The children of slot n are 2n + 1 and 2n + 2, and both are greater. */
  private readonly priorities: number[] = []
  private readonly stacks = new Map<number, number[]>()
  private count = 0

  size(): number {
    return this.count
  }

  add(element: number, priority: number): void {
    const stack = this.stacks.get(priority)
    if (stack) stack.push(element)
    else {
      this.stacks.set(priority, [element])
      this.addPriority(priority)
    }
    this.count++
  }

  remove(): number {
    if (this.count === 0) throw new IllegalStateError('The heap is empty.')
    let stack = this.lowestStack()
    // An empty stack is dropped only now, since a search often fills it again at once.
    while (stack.length === 0) {
      this.stacks.delete(this.priorities[0])
      this.removeLowestPriority()
      stack = this.lowestStack()
    }
    this.count--
    return stack.pop() as number
  }

  private lowestStack(): number[] {
    return this.stacks.get(this.priorities[0]) as number[]
  }

  /** It starts in a new leaf, and rises. */
  private addPriority(priority: number): void {
    const { priorities } = this
    let slot = priorities.length
    for (let parent = (slot - 1) >> 1; slot > 0 && priority < priorities[parent]; parent = (slot - 1) >> 1) {
      priorities[slot] = priorities[parent]
      slot = parent
    }
    priorities[slot] = priority
  }

  /** The last leaf takes the root's place, and sinks. */
  private removeLowestPriority(): void {
    const { priorities } = this
    const last = priorities.pop() as number
    let slot = 0
    for (let child = 1; child < priorities.length; child = 2 * slot + 1) {
      if (child + 1 < priorities.length && priorities[child + 1] < priorities[child]) child++
      if (last < priorities[child]) break
      priorities[slot] = priorities[child]
      slot = child
    }
    priorities[slot] = last
  }
}
