import type { Lesson } from '../lesson.ts'
import { MARSH, RIVER } from './fields.ts'

const DRY = { ...RIVER, rows: RIVER.rows.map((row) => row.replace(/\d/g, '.')) }

export const dijkstra: Lesson = {
  title: 'Dijkstra',
  slides: [
    {
      maze: RIVER,
      caption:
        'A step onto floor costs 1, sand 2, mud 4 and water 8, and takes you that much longer. Find the quickest way to the goal. Is it the straightest?',
    },
    {
      maze: RIVER,
      watch: { searches: ['bfs'], visits: 'end' },
      caption: 'Breadth-first counts steps, so it wades straight across: 6 steps that cost 21. We can do better.',
    },
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 1 },
      caption:
        "Dijkstra swaps the queue for a heap, which gives back the trail with the least cost so far, g. The start's neighbours wait with a g of 4, 8, 2 and 1.",
      question: true,
    },
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 6 },
      caption:
        'It has reached the river. The trail to (3, 3) costs 3, and water adds 8, so (4, 3) waits with a g of 11 until everything cheaper is done.',
    },
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 29 },
      caption: 'It has found its way round the river. But a heap does not care where a cell is. Look for the least g.',
      question: true,
    },
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 40 },
      caption:
        'The goal is in the heap, with a g of 13. Cheaper trails are still waiting, so the search goes on until the goal comes out.',
    },
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 'end' },
      caption:
        'Trails come out cheapest first, so no later one can beat this: 12 steps that cost 13. Why would a negative cost spoil that argument?',
    },
    {
      maze: DRY,
      watch: { searches: ['bfs', 'dijkstra'], visits: 'end' },
      caption:
        'Drain the field, and g just counts steps. Dijkstra spreads in rings like breadth-first, and both find 6 steps.',
    },
    {
      maze: MARSH,
      watch: { searches: ['bfs', 'dijkstra'], visits: 'end' },
      caption:
        'The fewest steps cost 47 here, and the cheapest trail 32. Dijkstra made 99 visits, in every direction. What does it not know?',
    },
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 'end' },
      caption:
        'Your turn, on a field of your own: draw the cheapest trail. Add up each cell that you step onto. The start is free.',
      exercise: { kind: 'cheapest' },
    },
  ],
}
