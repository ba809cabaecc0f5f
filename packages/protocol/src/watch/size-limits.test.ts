import { expect, test } from 'vitest'
import { whyTooBigToCarve } from './size-limits.ts'

test('Aldous-Broder can be watched up to 400 cells a side, however thin the maze', () => {
  const generator = 'aldous-broder'
  expect(whyTooBigToCarve({ generator, width: 400, height: 400 })).toBeNull()
  expect(whyTooBigToCarve({ generator, width: 3, height: 401 })).toMatchObject({
    code: 'too-big',
    message: expect.stringContaining('The most to watch is 400 cells a side.'),
  })
  expect(whyTooBigToCarve({ generator: 'wilson', width: 3, height: 401 })).toBeNull()
})
