import { expect, test } from 'vitest'
import { parseText } from './formats/text.ts'
import { stepFrom } from './step.ts'

const { maze } = parseText('...\n#.#')
maze.layers.set('cost', 2, 4)
const from = { position: { x: 1, y: 0 }, heading: 'SOUTH' }

test.each([
  ['FORWARD', { x: 1, y: 1 }, 'SOUTH', 100],
  ['WEST', { x: 0, y: 0 }, 'WEST', 100],
  ['EAST', { x: 2, y: 0 }, 'EAST', 400],
  ['NORTH', from.position, 'NORTH', 0],
  ['LEFT', from.position, 'EAST', 0],
])('%s leads to %j, facing %s, in %i ms', (move, position, heading, ms) => {
  expect(stepFrom(maze, from, move)).toEqual({ position, heading, ms })
})

test("a round's own pace is multiplied by the cost", () => {
  expect(stepFrom(maze, from, 'EAST', 150).ms).toBe(600)
})
