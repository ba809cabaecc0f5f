import type { Lesson } from '../lesson.ts'
import { drawnMaze } from './drawn.ts'

const CROSSROADS = drawnMaze(`
  .....#.....
  .###.#.###.
  .#G......#.
  .#.##.##.#.
  .....S.....
  .#.##.##.#.
  .#.......#.
  .###.#.###.
  .....#.....`)

const GOAL_MOVED = { ...CROSSROADS, goal: { x: 0, y: 8 } }

export const stackOrQueue: Lesson = {
  title: 'Stack or queue?',
  slides: [
    {
      maze: CROSSROADS,
      caption:
        'Walk to the goal in as few steps as you can. You can see the whole maze. A search sees one cell at a time.',
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['dfs'], visits: 1 },
      caption:
        'Depth-first visits the start, and pushes its 4 neighbours on a stack: north, south, east, west. A stack gives back the newest.',
      question: true,
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['dfs'], visits: 4 },
      caption: 'At (2, 4) the goal is only 2 steps away. The search does not know that. It knows its stack.',
      question: true,
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['dfs'], visits: 'end' },
      caption:
        'Always taking the newest, it follows one way as far as that goes. Its trail has 37 steps. How many had yours?',
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['bfs'], visits: 1 },
      caption:
        'Now swap the stack for a queue, and change nothing else. The same 4 neighbours go in, in the same order. A queue gives back the oldest.',
      question: true,
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['bfs'], visits: 9 },
      caption:
        'This is breadth-first. It has visited every cell within 2 steps of the start, and all that wait are 3 steps away.',
      question: true,
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['bfs'], visits: 'end' },
      caption: 'It spreads in rings, so the first trail that reaches the goal is a shortest one: 5 steps.',
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['dfs', 'bfs'], visits: 'end' },
      caption: 'Side by side, the stack visits 51 cells and the queue 32. Does a queue always do less work?',
    },
    {
      maze: GOAL_MOVED,
      watch: { searches: ['dfs', 'bfs'], visits: 'end' },
      caption:
        'No. With the goal moved, the stack is lucky: 9 visits against 66. What a queue promises is the fewest steps, not the least work.',
    },
    {
      maze: CROSSROADS,
      watch: { searches: ['bfs'], visits: 6 },
      caption:
        'Your turn, on a maze of your own: work out what the queue holds. Add at the back, and remove from the front.',
      exercise: { kind: 'container', search: 'bfs' },
    },
  ],
}
