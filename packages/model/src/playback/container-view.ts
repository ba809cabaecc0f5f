import { BinaryHeap } from '../search/binary-heap.ts'
import type { ContainerKind } from '../search/search.ts'
import { countUpTo, type Ledger, NOT_A_TRAIL } from './ledger.ts'
import type { Recording } from './recording.ts'
import { cellOf } from './step-log.ts'

export interface Entry {
  /** The same at every step, and never shared: in a list, it names the node. */
  readonly id: number
  readonly cell: number
  /** Null where entries are bare cells and not trails. */
  readonly steps: number | null
  /** Only in a heap. */
  readonly priority: number | null
  /** Only in an ArrayStack or ArrayQueue. */
  readonly slot: number | null
}

export interface ContainerView {
  readonly kind: ContainerKind
  readonly size: number
  /** The first few, in the order in which they would come out. In a list, each node's `next` is the one after it. */
  readonly entries: readonly Entry[]
  /** Only for an ArrayStack or ArrayQueue. */
  readonly array: ArrayView | null
}

export interface ArrayView {
  readonly capacity: number
  /** The slot of the oldest entry. The others follow it, round the end of the array. */
  readonly firstSlot: number
  /** Whether this very step doubled it. */
  readonly doubled: boolean
}

/** What the container held after `step`, when it had `size` entries. */
export function viewContainer(recording: Recording, step: number, size: number, limit: number): ContainerView | null {
  const { container: kind, ledger, steps } = recording
  if (!kind) return null
  const added = countUpTo(ledger.addedAt, step)
  const taken = added - size
  const count = Math.min(size, limit)
  const isStack = kind === 'ArrayStack' || kind === 'ListStack'

  let ids: number[]
  if (isStack) ids = newestHeld(ledger, step, added, count)
  else if (kind === 'BinaryHeap') ids = lowestHeld(ledger, newestHeld(ledger, step, added, size), count)
  else ids = Array.from({ length: count }, (_, place) => taken + place)

  const array = kind === 'ArrayStack' || kind === 'ArrayQueue' ? viewArray(ledger, step, isStack ? null : taken) : null
  const entries = ids.map((id, place) => ({
    id,
    cell: cellOf(steps[ledger.addedAt[id] - 1]),
    steps: ledger.trailSteps[id] === NOT_A_TRAIL ? null : ledger.trailSteps[id],
    priority: kind === 'BinaryHeap' ? ledger.priorities[id] : null,
    slot: array && (isStack ? size - 1 - place : (array.firstSlot + place) % array.capacity),
  }))
  return { kind, size, entries, array }
}

/** A ring's front moves on one slot for each entry taken, and returns to slot 0 when the array doubles. */
function viewArray({ growths }: Ledger, step: number, takenFromRing: number | null): ArrayView {
  const growth = growths.filter((each) => each.step <= step).at(-1) ?? growths[0]
  return {
    capacity: growth.capacity,
    firstSlot: takenFromRing === null ? 0 : (takenFromRing - growth.taken) % growth.capacity,
    doubled: step > 0 && growth.step === step,
  }
}

function newestHeld({ takenAt }: Ledger, step: number, added: number, count: number): number[] {
  const ids: number[] = []
  for (let id = added - 1; ids.length < count; id--) if (takenAt[id] > step) ids.push(id)
  return ids
}

function lowestHeld({ priorities }: Ledger, newestFirst: number[], count: number): number[] {
  const heap = new BinaryHeap()
  for (const id of newestFirst.reverse()) heap.add(id, priorities[id])
  return Array.from({ length: count }, () => heap.remove())
}
