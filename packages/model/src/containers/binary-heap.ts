import { IllegalStateError } from './container.ts'

/** Elements that have one priority, newest last. */
interface Pile {
  readonly priority: number
  /** How many piles were begun before this one. */
  readonly arrival: number
  readonly elements: number[]
}

/** More than the priorities that Dijkstra or A* can hold at once, since a step costs at most 9. */
const RECENT_PILES = 16

function comesBefore(a: Pile, b: Pile): boolean {
  return a.priority === b.priority ? a.arrival > b.arrival : a.priority < b.priority
}

/**
 * A priority queue. The lowest priority comes out first, and among equals the newest. A search holds thousands of
 * entries with only a few different priorities, so equals are piled up in one slot, and most calls sift nothing.
 */
export class BinaryHeap {
  /**
   * The children of slot n are 2n + 1 and 2n + 2, and neither comes before it. Only the root can be an empty pile. It
   * waits for the next call, since a search mostly adds next, an entry that belongs near the root.
   */
  private readonly tree: Pile[] = []
  /** The pile that was last begun, for each remainder of a priority. */
  private readonly recent: (Pile | undefined)[] = new Array(RECENT_PILES)
  private begun = 0
  private count = 0

  size(): number {
    return this.count
  }

  add(element: number, priority: number): void {
    const remainder = priority & (RECENT_PILES - 1)
    const pile = this.recent[remainder]
    if (pile?.priority === priority && (pile.elements.length > 0 || pile === this.tree[0])) pile.elements.push(element)
    else this.recent[remainder] = this.beginPile(element, priority)
    this.count++
  }

  remove(): number {
    if (this.count === 0) throw new IllegalStateError('The heap is empty.')
    if (this.isRootEmpty()) this.siftDown(this.tree.pop() as Pile)
    this.count--
    return this.tree[0].elements.pop() as number
  }

  private isRootEmpty(): boolean {
    return this.tree[0]?.elements.length === 0
  }

  private beginPile(element: number, priority: number): Pile {
    const pile = { priority, arrival: this.begun++, elements: [element] }
    if (this.isRootEmpty()) this.siftDown(pile)
    else this.siftUp(pile)
    return pile
  }

  /** Puts the pile in a new leaf, and lets it rise. */
  private siftUp(pile: Pile): void {
    const { tree } = this
    let slot = tree.length
    for (let parent = (slot - 1) >> 1; slot > 0 && comesBefore(pile, tree[parent]); parent = (slot - 1) >> 1) {
      tree[slot] = tree[parent]
      slot = parent
    }
    tree[slot] = pile
  }

  /** Puts the pile in place of the root, and lets it sink. */
  private siftDown(pile: Pile): void {
    const { tree } = this
    let slot = 0
    for (let child = 1; child < tree.length; child = 2 * slot + 1) {
      if (child + 1 < tree.length && comesBefore(tree[child + 1], tree[child])) child++
      if (comesBefore(pile, tree[child])) break
      tree[slot] = tree[child]
      slot = child
    }
    tree[slot] = pile
  }
}
