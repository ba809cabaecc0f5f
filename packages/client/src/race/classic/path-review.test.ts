import { distancesFrom } from '@mazemates/model/analysis/distances'
import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { shortestBeside } from './path-review.tsx'

const puzzle = parseText(['S..', '.#.', '..G'].join('\n'))
const { maze } = puzzle
const run = (...cells) => ({ cells })

test('of two shortest trails, the one shown is the one that the racer set out on', () => {
  const distances = distancesFrom(maze, puzzle.getGoal())
  const stepsToGoal = (cell) => distances[cell]
  expect(shortestBeside(maze, run(0, 1, 2, 5, 8), stepsToGoal)).toEqual([0, 1, 2, 5, 8])
  expect(shortestBeside(maze, run(0, 3), stepsToGoal)).toEqual([0, 3, 6, 7, 8])
})
