import { costsTo, distancesFrom } from '@mazemates/model/analysis/distances'
import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { cheapestBeside } from './path-review.tsx'

const puzzle = parseText(['S..', '.#.', '..G'].join('\n'))
const { maze } = puzzle
const run = (...cells) => ({ cells })

test('of two shortest trails, the one shown is the one that the racer set out on', () => {
  const distances = distancesFrom(maze, puzzle.getGoal())
  const stepsToGoal = (cell) => distances[cell]
  expect(cheapestBeside(maze, run(0, 1, 2, 5, 8), stepsToGoal)).toEqual([0, 1, 2, 5, 8])
  expect(cheapestBeside(maze, run(0, 3), stepsToGoal)).toEqual([0, 3, 6, 7, 8])
})

test('on terrain the trail shown is the cheapest, though the racer took the shortest', () => {
  const lake = parseText(['S99G', '.##.', '....'].join('\n'))
  const costs = costsTo(lake.maze, lake.getGoal())
  expect(cheapestBeside(lake.maze, run(0, 1, 2, 3), (cell) => costs[cell])).toEqual([0, 4, 8, 9, 10, 11, 7, 3])
})
