import type { StackKind } from '@mazemates/model/containers/kinds'
import type { GeneratorName } from '@mazemates/model/generators/generators'
import type { Size } from '@mazemates/model/maze'
import { signal } from '@preact/signals'

/** What Randomize, Reset Maze, Resize and Solve will ask for. A side that is left out stays as it is. */
interface Order extends Partial<Size> {
  readonly generator: GeneratorName
  readonly stack: StackKind
  readonly seed?: number
}

/** It is kept while another tab is open, as it is after each Solve. */
export const order = signal<Order>({ generator: 'perfect', stack: 'ArrayStack' })

export function changeOrder(changes: Partial<Order>): void {
  order.value = { ...order.value, ...changes }
}
