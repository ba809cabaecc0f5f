import type { Lesson } from '../lesson.ts'
import { aStar } from './a-star.ts'
import { dijkstra } from './dijkstra.ts'
import { stackOrQueue } from './stack-or-queue.ts'
import { twoLabs } from './two-labs.ts'

/** In the order that a course takes them. */
export const BUILT_IN_LESSONS: readonly { readonly lesson: Lesson; readonly about: string }[] = [
  { lesson: twoLabs, about: 'Cells, an explorer, and solving with a stack' },
  { lesson: stackOrQueue, about: 'Depth-first against breadth-first' },
  { lesson: dijkstra, about: 'The fewest steps, or the cheapest?' },
  { lesson: aStar, about: 'A good guess saves work' },
]
