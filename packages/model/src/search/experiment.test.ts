import { expect, test } from 'vitest'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { MAX_SEED } from '../random.ts'
import { averageTrials, LAB_EXPERIMENT, runExperiment, trialsToCsv, whyNotExperiment } from './experiment.ts'

test('the lab experiment gives the share visited by stack and by queue on ten mazes that a seed brings back', () => {
  const rounds = [...runExperiment(LAB_EXPERIMENT)]
  expect(rounds.map((trials) => trials.map(({ search }) => search))).toEqual(Array(10).fill(['dfs', 'bfs']))
  for (const { seed, search, shareVisited } of rounds.flat()) {
    const puzzle = randomPuzzle({ generator: 'perfect', width: 30, height: 30, seed })
    const open = puzzle.maze.count('OPEN')
    puzzle.solve({ search })
    expect(shareVisited).toBe(puzzle.maze.count('VISITED') / open)
  }
  expect(new Set(rounds.map(([{ seed }]) => seed)).size).toBe(10)
})

test('seeds go round after the last one', () => {
  const rounds = [...runExperiment({ ...LAB_EXPERIMENT, mazes: 2, seed: MAX_SEED })]
  expect(rounds.map(([{ seed }]) => seed)).toEqual([MAX_SEED, 0])
})

test('the average of steps leaves out the mazes that a search did not solve', () => {
  const trials = [
    { search: 'wall-follower', steps: 10, visited: 20, shareVisited: 0.5, largestFrontier: 0 },
    { search: 'wall-follower', steps: null, visited: 10, shareVisited: 0.25, largestFrontier: 0 },
  ]
  expect(averageTrials(trials)).toEqual([
    { search: 'wall-follower', mazes: 2, solved: 1, steps: 10, visited: 15, shareVisited: 0.375, largestFrontier: 0 },
  ])
})

test('the CSV has a row for each search on each maze', () => {
  const corridor = { ...LAB_EXPERIMENT, width: 4, height: 1, mazes: 1 }
  expect(trialsToCsv(corridor, [...runExperiment(corridor)].flat()).split('\r\n')).toEqual([
    'maze,generator,width,height,seed,search,outcome,steps,open,visited,share_visited,largest_frontier',
    '1,perfect,4,1,1,dfs,found,3,4,3,0.7500,1',
    '1,perfect,4,1,1,bfs,found,3,4,3,0.7500,1',
    '',
  ])
})

test.each([
  [{ searches: [] }, 'Choose one search or more'],
  [{ mazes: 1001 }, 'An experiment runs on 1 to 1,000 mazes, not 1001.'],
  [{ generator: 'braided', width: 2 }, 'at least 3x3'],
])('an experiment with %o is refused', (change, reason) => {
  expect(whyNotExperiment({ ...LAB_EXPERIMENT, ...change })).toContain(reason)
})
