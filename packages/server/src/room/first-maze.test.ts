import { summarizeSearch } from '@mazemates/model/search/summary'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, test } from 'vitest'
import { firstMaze } from './first-maze.ts'

test('in the maze for teaching, a stack outgrows its first eight slots and finds a longer trail than a queue', () => {
  for (let seed = 0; seed < 50; seed++) {
    const puzzle = unpackPuzzle(firstMaze(seed, 'teach'))
    const run = (search) => summarizeSearch(puzzle.maze, puzzle.getExplorerPosition(), puzzle.getGoal(), { search })
    expect(run('dfs').steps, `seed ${seed}`).toBeGreaterThan(run('bfs').steps)
    expect(run('dfs').largestFrontier, `seed ${seed}`).toBeGreaterThan(8)
  }
})
