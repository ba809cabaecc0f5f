import { expect, test } from 'vitest'
import { marksAsAnswered, marksToList, optionsToRead, withEnds } from './answers.ts'

const CELL = { x: 1, y: 2 }
const mark = (symbol, role, count = 1) => ({ mark: symbol, role, count })

test('a picked start outlasts a mark that passes through Start on its way to Goal', () => {
  expect(optionsToRead({ start: CELL, legend: { x: 'start' } }).start).toBeUndefined()
  expect(optionsToRead({ start: CELL, legend: { x: 'goal' } }).start).toEqual(CELL)
})

test('a picked start makes floor of the marks that were the start, and keeps the other answers', () => {
  const answers = withEnds({ cellSize: 4, legend: { x: 'start', y: 'goal' } }, { start: CELL })
  expect(answers).toEqual({ cellSize: 4, start: CELL, legend: { x: 'floor', y: 'goal' } })
  expect(marksAsAnswered([mark('S', 'start'), mark('y', null)], answers)).toEqual([
    mark('S', 'floor'),
    mark('y', 'goal'),
  ])
})

test('marks keep their rows, and one with an answer stays though a reading no longer finds it', () => {
  const listed = [mark('a', 'wall'), mark('b', 'floor'), mark('c', 'floor')]
  const found = [mark('d', 'floor', 9), mark('a', 'wall', 3)]
  expect(marksToList(listed, found, { legend: { b: 'wall' } })).toEqual([found[1], listed[1], found[0]])
  expect(marksToList(listed, [], { legend: { b: 'wall' } })).toEqual(listed)
})
