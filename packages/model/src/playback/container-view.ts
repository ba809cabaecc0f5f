import { BinaryHeap } from '../containers/binary-heap.ts'
import type { ContainerKind } from '../search/search.ts'
import { type ContainerHistory, countUpTo, NOT_A_TRAIL } from './container-history.ts'
import type { Recording } from './recording.ts'

export interface Entry {
  /** Names this entry, and no other, for the whole playback. In a list it stands for the node. */
  readonly id: number
  readonly cell: number
  /** The steps of this entry's trail. Null where the container holds plain cells, not trails. */
  readonly steps: number | null
  /** Only in a heap. */
  readonly priority: number | null
  /** Only in an ArrayStack or ArrayQueue. */
  readonly slot: number | null
}

export interface ContainerView {
  readonly kind: ContainerKind
  readonly size: number
  /** The first few entries, in the order in which they would come out. In a list, each node's `next` follows it. */
  readonly entries: readonly Entry[]
  /** Only for an ArrayStack or ArrayQueue. */
  readonly array: ArrayView | null
}

export interface ArrayView {
  readonly capacity: number
  /** The slot of the oldest entry. The others follow it, round the end of the array. */
  readonly firstSlot: number
  /** Whether the current step doubled the array. */
  readonly doubled: boolean
}

/** What the container held after `step`, when it had `size` entries. */
export function viewContainer(recording: Recording, step: number, size: number, limit: number): ContainerView | null {
  const { container: kind, history, steps } = recording
  if (!kind) return null
  const added = countUpTo(history.addedAt, step)
  const taken = added - size
  const count = Math.min(size, limit)
  const isStack = kind === 'ArrayStack' || kind === 'ListStack'

  let ids: number[]
  if (isStack) ids = newestHeld(history, step, added, count)
  else if (kind === 'BinaryHeap') ids = lowestHeld(history, newestHeld(history, step, added, size), count)
  else ids = Array.from({ length: count }, (_, place) => taken + place)

  const array = kind === 'ArrayStack' || kind === 'ArrayQueue' ? viewArray(history, step, isStack ? null : taken) : null
  const entries = ids.map((id, place) => ({
    id,
    cell: steps.cells[history.addedAt[id] - 1],
    steps: history.trailSteps[id] === NOT_A_TRAIL ? null : history.trailSteps[id],
    priority: kind === 'BinaryHeap' ? history.priorities[id] : null,
    slot: array && (isStack ? size - 1 - place : (array.firstSlot + place) % array.capacity),
  }))
  return { kind, size, entries, array }
}

/** A ring's front moves on one slot for each entry taken, and returns to slot 0 when the array doubles. */
function viewArray({ growths }: ContainerHistory, step: number, takenFromRing: number | null): ArrayView {
  const growth = growths.filter((each) => each.step <= step).at(-1) ?? growths[0]
  return {
    capacity: growth.capacity,
    firstSlot: takenFromRing === null ? 0 : (takenFromRing - growth.taken) % growth.capacity,
    doubled: step > 0 && growth.step === step,
  }
}

function newestHeld({ takenAt }: ContainerHistory, step: number, added: number, count: number): number[] {
  const ids: number[] = []
  for (let id = added - 1; ids.length < count; id--) if (takenAt[id] > step) ids.push(id)
  return ids
}

function lowestHeld({ priorities }: ContainerHistory, newestFirst: number[], count: number): number[] {
  const heap = new BinaryHeap()
  for (const id of newestFirst.reverse()) heap.add(id, priorities[id])
  return Array.from({ length: count }, () => heap.remove())
}
