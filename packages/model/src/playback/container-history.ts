import { BinaryHeap } from '../containers/binary-heap.ts'
import { ArrayQueue } from '../containers/queue.ts'
import { ArrayStack } from '../containers/stack.ts'
import type { ContainerKind } from '../search/search.ts'
import { type Line, sizeChange } from './pseudocode.ts'
import type { Steps } from './step-log.ts'

const NEVER = 2 ** 31 - 1
export const NOT_A_TRAIL = -1

/** A step at which the container's array doubled: its new capacity, and how many entries had been taken by then. */
interface Growth {
  readonly step: number
  readonly capacity: number
  readonly taken: number
}

/** Every entry that a container ever held, numbered in the order of adding. This gives its contents at any step. */
export interface ContainerHistory {
  /** The step that added each entry, and the step that took it, or NEVER. */
  readonly addedAt: Int32Array
  readonly takenAt: Int32Array
  /** The steps of the trail that each entry stands for, or NOT_A_TRAIL. */
  readonly trailSteps: Int32Array
  /** The cost of each entry's trail, and its priority. Both are empty unless the container is a heap. */
  readonly trailCosts: Int32Array
  readonly priorities: Float64Array
  readonly growths: readonly Growth[]
}

/** How a heap orders its entries. */
export interface Pricing {
  costOf(cell: number): number
  priorityOf(cell: number, trailCost: number): number
}

interface Container {
  add(entry: number): void
  take(): number
  capacity(): number
}

/** A list gives out entries in the same order as an array does, so the array kind stands in for both. */
function openContainer(kind: ContainerKind | null, priorities: Float64Array): Container {
  if (kind === 'BinaryHeap') {
    const heap = new BinaryHeap()
    return { add: (entry) => heap.add(entry, priorities[entry]), take: () => heap.remove(), capacity: () => 0 }
  }
  if (kind === 'ArrayQueue' || kind === 'ListQueue') {
    const queue = new ArrayQueue<number>()
    return { add: (entry) => queue.add(entry), take: () => queue.remove(), capacity: () => queue.capacity() }
  }
  const stack = new ArrayStack<number>()
  return { add: (entry) => stack.push(entry), take: () => stack.pop(), capacity: () => stack.capacity() }
}

/** Repeats the log's adds and takes on a real container, to learn which entry each take removed. */
export function replayContainer(
  steps: Steps,
  pseudocode: readonly Line[],
  kind: ContainerKind | null,
  pricing?: Pricing,
): ContainerHistory {
  const changes = pseudocode.map(sizeChange)
  let total = 0
  for (let index = 0; index < steps.length; index++) total += Number(changes[steps.lines[index]] > 0)

  const addedAt = new Int32Array(total)
  const takenAt = new Int32Array(total).fill(NEVER)
  const trailSteps = new Int32Array(total)
  const trailCosts = new Int32Array(pricing ? total : 0)
  const priorities = new Float64Array(pricing ? total : 0)
  const container = openContainer(kind, priorities)
  const growths: Growth[] = [{ step: 0, capacity: container.capacity(), taken: 0 }]
  let added = 0
  let taken = 0
  let current = 0
  let largest = 0

  for (let step = 1; step <= steps.length; step++) {
    const line = steps.lines[step - 1]
    if (changes[line] < 0) {
      current = container.take()
      takenAt[current] = step
      taken++
    } else if (changes[line] > 0) {
      const { action } = pseudocode[line]
      trailSteps[added] = action === 'extend' ? trailSteps[current] + 1 : action === 'begin' ? 0 : NOT_A_TRAIL
      if (pricing) {
        const cell = steps.cells[step - 1]
        if (action === 'extend') trailCosts[added] = trailCosts[current] + pricing.costOf(cell)
        priorities[added] = pricing.priorityOf(cell, trailCosts[added])
      }
      addedAt[added] = step
      container.add(added++)
      if (added - taken <= largest) continue
      largest++
      const capacity = container.capacity()
      if (capacity > growths[growths.length - 1].capacity) growths.push({ step, capacity, taken })
    }
  }
  return { addedAt, takenAt, trailSteps, trailCosts, priorities, growths }
}

/** The step at which the container first held one entry, two entries, and so on. */
export function listPeaks({ length, lines }: Steps, pseudocode: readonly Line[]): Int32Array {
  const changes = Int8Array.from(pseudocode, sizeChange)
  const peaks: number[] = []
  for (let index = 0, size = 0; index < length; index++) {
    size += changes[lines[index]]
    if (size > peaks.length) peaks.push(index + 1)
  }
  return Int32Array.from(peaks)
}

/** How many of these ascending steps are at or before `step`. */
export function countUpTo(ascending: Int32Array, step: number): number {
  let low = 0
  let high = ascending.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (ascending[middle] <= step) low = middle + 1
    else high = middle
  }
  return low
}
