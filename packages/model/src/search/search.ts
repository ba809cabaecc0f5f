import type { QueueKind, StackKind } from '../containers/kinds.ts'
import type { Line } from '../playback/pseudocode.ts'
import type { Trail } from '../trail.ts'
import type { Survey } from './survey.ts'

export type ContainerKind = StackKind | QueueKind | 'BinaryHeap'

export interface Search {
  readonly label: string
  /** One sentence on what it guarantees. */
  readonly promise: string
  /** Whether its trail is always as short as any. */
  readonly shortest: boolean
  /** Whether it finds a trail wherever there is one. */
  readonly complete: boolean
  /** What it can keep its waiting cells in, the default first. Empty if it keeps none. */
  readonly containers: readonly ContainerKind[]
  readonly pseudocode: readonly Line[]
  /** For a search with a heap, where an entry goes in it: the lowest comes out first. */
  priorityOf?(survey: Survey, cell: number, steps: number): number
  run(survey: Survey, container?: ContainerKind): Trail | null
}
