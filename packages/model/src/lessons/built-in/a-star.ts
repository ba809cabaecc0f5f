import type { Lesson } from '../lesson.ts'
import { MARSH, RIVER } from './fields.ts'

export const aStar: Lesson = {
  title: 'A*',
  slides: [
    {
      maze: RIVER,
      watch: { searches: ['dijkstra'], visits: 'end' },
      caption:
        'Dijkstra finds the cheapest trail, at a cost of 13, but makes 45 visits. It never asks where the goal is.',
    },
    {
      maze: RIVER,
      watch: { searches: ['greedy'], visits: 'end' },
      caption:
        'Greedy asks nothing else. It takes the least h, the steps to the goal if nothing were in the way. Only 6 visits, but its trail costs 21.',
    },
    {
      maze: RIVER,
      watch: { searches: ['astar'], visits: 1 },
      caption:
        'A* takes the least f = g + h: the cost so far, plus a guess at the rest. North of the start, g is 4 and h is 7, so f is 11. Check the others.',
      question: true,
    },
    {
      maze: RIVER,
      watch: { searches: ['astar'], visits: 3 },
      caption: 'It heads for the goal, and meets the river. At (4, 3), h is only 3, but g is 11.',
      question: true,
    },
    {
      maze: RIVER,
      watch: { searches: ['astar'], visits: 15 },
      caption:
        'A second way to (1, 1) costs 4, where the first cost 5. The cheaper trail goes into the heap, and the old one is struck through.',
    },
    {
      maze: RIVER,
      watch: { searches: ['astar'], visits: 'end' },
      caption:
        "The cost is 13, as Dijkstra's was, after 26 visits. It must be the cheapest: h never guesses too high, so no waiting trail can beat its f.",
    },
    {
      maze: MARSH,
      watch: { searches: ['dijkstra', 'astar'], visits: 'end' },
      caption: 'On a bigger field both find a cost of 32. Dijkstra makes 99 visits, and A* makes 51.',
    },
    {
      maze: MARSH,
      watch: { searches: ['astar'], heuristic: 'straight-line', visits: 'end' },
      caption:
        'A straight line is a lower guess. The cost is still 32, but it takes 57 visits. Which search would we get if h were always zero?',
    },
    {
      maze: MARSH,
      watch: { searches: ['astar'], weight: 5, visits: 'end' },
      caption:
        'With no h it would be Dijkstra. Now multiply h by 5. It takes just 37 visits, but the trail costs 38. A guess that is too high breaks the promise.',
    },
    {
      maze: RIVER,
      watch: { searches: ['astar'], visits: 2 },
      caption: 'Your turn, on a field of your own: visit the cells as A* would. Always take the least f.',
      exercise: { kind: 'order', search: 'astar' },
    },
  ],
}
