import type { Lesson } from '../lesson.ts'
import { drawnMaze } from './drawn.ts'

const SMALL = drawnMaze(`
  S....#.
  .##.##.
  .#.....
  .#.##.#
  .#.#G..
  ..#####`)

const PERFECT = drawnMaze(`
  S#....#....
  ...#.#..#.#
  .#..#..##..
  #.#.#G#...#
  ..#.###.#..
  .#......##.
  ..#.#.#..#.
  #..##.##..#
  ##......#..`)

const LOOPS = drawnMaze(`
  S##.#.#.#..
  ..........#
  .#.#.#.##.#
  .....#.....
  .#.#...##.#
  .#...#.....
  ...#...#.#.
  .#...#...#.
  ...#...#..G`)

export const twoLabs: Lesson = {
  title: 'The two labs',
  slides: [
    {
      maze: SMALL,
      caption:
        'A maze is an array of cells, each OPEN or CLOSED. Your explorer is at (0, 0), heading south. Use Left, Forward and Right to reach the goal at (4, 4).',
    },
    {
      maze: PERFECT,
      caption:
        'tunnelRandomly(true) carves a perfect maze: it has no loop, so there is just one trail to the goal. Find it. At a dead end, where do you go back to?',
    },
    {
      maze: SMALL,
      watch: { searches: ['dfs'], visits: 0 },
      caption:
        'You went back to the latest fork. A stack remembers that for you: last in, first out. The solver begins by pushing a trail of just the start.',
    },
    {
      maze: SMALL,
      watch: { searches: ['dfs'], visits: 1 },
      caption:
        'Pop a trail, and mark its end VISITED. Push a longer trail for each open neighbour: north, south, east, west. Here that is (0, 1), and then (1, 0).',
      question: true,
    },
    {
      maze: SMALL,
      watch: { searches: ['dfs'], visits: 10 },
      caption: 'A dead end at (2, 4), so nothing is pushed. The solver has no code for going back. Look at the stack.',
      question: true,
    },
    {
      maze: SMALL,
      watch: { searches: ['dfs'], visits: 'end' },
      caption:
        'A popped trail ends on the goal, and that is the answer: 10 steps, after 17 visits. The trail to (0, 1) waited at the bottom all along.',
    },
    {
      maze: LOOPS,
      watch: { searches: ['dfs'], container: 'ArrayStack', visits: 10 },
      caption:
        'tunnelRandomly(false) leaves loops, so there are more forks to remember. This ArrayStack has 8 slots, and all are full. What must it do when it needs another?',
    },
    {
      maze: LOOPS,
      watch: { searches: ['dfs'], container: 'ArrayStack', visits: 11 },
      caption: 'It makes an array twice as long, and copies every trail across. Now 9 trails have 16 slots.',
    },
    {
      maze: LOOPS,
      watch: { searches: ['dfs'], container: 'ListStack', visits: 11 },
      caption:
        'A ListStack holds the same 9 trails as a chain of nodes, and never copies. The solver cannot tell the two apart: it makes the same visits.',
    },
    {
      maze: LOOPS,
      watch: { searches: ['dfs'], container: 'ListStack', visits: 'end' },
      caption: 'The stack finds a trail of 40 steps. Is that the shortest?',
    },
    {
      maze: LOOPS,
      caption: 'It is not: 18 steps are enough. Walk it, and count. A stack finds a trail, and promises no more.',
    },
    {
      maze: SMALL,
      watch: { searches: ['dfs'], visits: 8 },
      caption: 'Now you be the solver, on a maze of your own. Push north, south, east, west, and always pop the top.',
      exercise: { kind: 'order', search: 'dfs' },
    },
  ],
}
