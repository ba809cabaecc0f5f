import { SEARCHES } from '../search/searches.ts'

export const ORDER_SEARCHES = ['dfs', 'bfs', 'dijkstra', 'astar'] as const
export const CONTAINER_SEARCHES = ['dfs', 'bfs'] as const

/**
 * What an exercise asks. It holds no maze, since each pupil is dealt their own.
 * - `order`: tap the cells in the order that the search visits them.
 * - `container`: say what its stack or queue holds after some visits.
 * - `cheapest`: draw a cheapest trail over terrain.
 */
export type Task =
  | { readonly kind: 'order'; readonly search: (typeof ORDER_SEARCHES)[number] }
  | { readonly kind: 'container'; readonly search: (typeof CONTAINER_SEARCHES)[number] }
  | { readonly kind: 'cheapest' }

export const TASKS: readonly Task[] = [
  ...ORDER_SEARCHES.map((search) => ({ kind: 'order', search }) as const),
  ...CONTAINER_SEARCHES.map((search) => ({ kind: 'container', search }) as const),
  { kind: 'cheapest' },
]

export function titleOf(task: Task): string {
  if (task.kind === 'cheapest') return 'The cheapest trail'
  if (task.kind === 'order') return `${SEARCHES[task.search].label} order`
  return task.search === 'dfs' ? 'What the stack holds' : 'What the queue holds'
}
