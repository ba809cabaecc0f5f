import { expect, test } from 'vitest'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { MAX_SEED } from '../random.ts'
import {
  averageTrials,
  countLowest,
  LAB_EXPERIMENT,
  runExperiment,
  trialsToCsv,
  whyNotExperiment,
} from './experiment.ts'

test('the lab experiment gives the share visited by stack and by queue on ten mazes that a seed brings back', () => {
  const rounds = [...runExperiment(LAB_EXPERIMENT)]
  expect(rounds.map((trials) => trials.map(({ search }) => search))).toEqual(Array(10).fill(['dfs', 'bfs']))
  for (const { seed, goal, search, shareVisited } of rounds.flat()) {
    const puzzle = randomPuzzle({ generator: 'perfect', width: 30, height: 30, seed })
    const open = puzzle.maze.count('OPEN')
    puzzle.placeGoal(goal)
    puzzle.solve({ search })
    expect(shareVisited).toBe(puzzle.maze.count('VISITED') / open)
  }
  expect(new Set(rounds.map(([{ seed }]) => seed)).size).toBe(10)
})

function trialsOf(changes) {
  return [...runExperiment({ ...LAB_EXPERIMENT, searches: ['bfs'], ...changes })].flat()
}

test('breadth-first visits about half of a maze to find a random goal, and nearly all to find the farthest', () => {
  const shareOf = (goalRule) => averageTrials(trialsOf({ goalRule, mazes: 60 }))[0].shareVisited
  expect(shareOf('random')).toBeCloseTo(0.5, 1)
  expect(shareOf('farthest')).toBeGreaterThan(0.99)
})

test('a random goal is any open cell but the start, unless there is no other', () => {
  const goals = trialsOf({ width: 4, height: 1, mazes: 30 }).map(({ goal }) => goal.x)
  expect(new Set(goals)).toEqual(new Set([1, 2, 3]))
  expect(trialsOf({ width: 1, height: 1, mazes: 1 })).toMatchObject([{ outcome: 'found', steps: 0, cost: 0 }])
})

test('where the far corner is a wall, the goal is the open cell nearest to it', () => {
  const goalAt = (side) => trialsOf({ goalRule: 'corner', generator: 'prim', width: side, height: side })[0].goal
  expect([goalAt(9), goalAt(10)]).toEqual(Array(2).fill({ x: 8, y: 8 }))
})

test('on terrain Dijkstra pays less than breadth-first, and A* pays the same for fewer visits', () => {
  const trials = trialsOf({ generator: 'field', terrain: true, searches: ['bfs', 'dijkstra', 'astar'] })
  const [bfs, dijkstra, aStar] = averageTrials(trials)
  expect(dijkstra.cost).toBeLessThan(bfs.cost)
  expect(aStar.cost).toBe(dijkstra.cost)
  expect(aStar.visited).toBeLessThan(dijkstra.visited)
})

test('seeds go round after the last one', () => {
  const rounds = [...runExperiment({ ...LAB_EXPERIMENT, mazes: 2, seed: MAX_SEED })]
  expect(rounds.map(([{ seed }]) => seed)).toEqual([MAX_SEED, 0])
})

test('the averages of steps and cost leave out the mazes that a search did not solve', () => {
  const trials = [
    { search: 'wall-follower', steps: 10, cost: 14, visited: 20, shareVisited: 0.5, largestFrontier: 0 },
    { search: 'wall-follower', steps: null, cost: null, visited: 10, shareVisited: 0.25, largestFrontier: 0 },
  ]
  expect(averageTrials(trials)).toEqual([
    {
      search: 'wall-follower',
      mazes: 2,
      solved: 1,
      steps: 10,
      cost: 14,
      visited: 15,
      shareVisited: 0.375,
      largestFrontier: 0,
    },
  ])
})

test('a search counts as lowest on a maze where it beat or matched the others, and not where it found no trail', () => {
  const costs = { bfs: [9, 4, null], dijkstra: [7, 4, null] }
  const trials = Object.entries(costs).flatMap(([search, own]) => own.map((cost, maze) => ({ maze, search, cost })))
  expect([countLowest(trials, 'bfs', 'cost'), countLowest(trials, 'dijkstra', 'cost')]).toEqual([1, 2])
})

test('the CSV has a row for each search on each maze', () => {
  const corridor = { ...LAB_EXPERIMENT, width: 4, height: 1, mazes: 1, goalRule: 'corner' }
  expect(trialsToCsv(corridor, [...runExperiment(corridor)].flat()).split('\r\n')).toEqual([
    'maze,generator,width,height,seed,search,outcome,steps,open,visited,share_visited,largest_frontier,cost,terrain,goal,goal_x,goal_y',
    '1,perfect,4,1,1,dfs,found,3,4,3,0.7500,1,3,false,corner,3,0',
    '1,perfect,4,1,1,bfs,found,3,4,3,0.7500,1,3,false,corner,3,0',
    '',
  ])
})

test.each([
  [{ searches: [] }, 'Choose one search or more'],
  [{ goalRule: 'nearest' }, 'Choose a goal from random, corner, farthest.'],
  [{ mazes: 1001 }, 'An experiment runs on 1 to 1,000 mazes, not 1001.'],
  [{ generator: 'braided', width: 2 }, 'at least 3x3'],
])('an experiment with %o is refused', (change, reason) => {
  expect(whyNotExperiment({ ...LAB_EXPERIMENT, ...change })).toContain(reason)
})
