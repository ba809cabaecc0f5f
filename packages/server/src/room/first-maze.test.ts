import { toText } from '@mazemates/model/formats/text'
import { summarizeSearch } from '@mazemates/model/search/summary'
import { unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, test } from 'vitest'
import { testServer } from '../testing/test-server.ts'
import { firstMaze } from './first-maze.ts'

test('in the maze for teaching, a stack outgrows its first eight slots and finds a longer trail than a queue', () => {
  for (let seed = 0; seed < 50; seed++) {
    const puzzle = unpackPuzzle(firstMaze(seed, 'teach'))
    const run = (search) => summarizeSearch(puzzle.maze, puzzle.getExplorerPosition(), puzzle.getGoal(), { search })
    expect(run('dfs').steps, `seed ${seed}`).toBeGreaterThan(run('bfs').steps)
    expect(run('dfs').largestFrontier, `seed ${seed}`).toBeGreaterThan(8)
  }
})

test('servers draw the same first maze only if they are given a test seed', async () => {
  async function firstMazeOf(overrides) {
    const { host } = await (await testServer(overrides)).hostRoom()
    return toText(host.puzzle)
  }
  expect(await firstMazeOf({})).toBe(await firstMazeOf({}))
  expect(await firstMazeOf({ testSeed: undefined })).not.toBe(await firstMazeOf({ testSeed: undefined }))
})
