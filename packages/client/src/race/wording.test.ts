import { expect, test } from 'vitest'
import { describeResults, describeToGo, listNames, ordinal, stopwatch } from './wording.ts'

const placing = (seat, name, rank, time, points, left = 0) => ({ seat, name, rank, time, points, left })

test('ranks take their English endings, through the teens and past a hundred', () => {
  const ranks = [1, 2, 3, 4, 11, 12, 13, 21, 22, 100, 101, 111]
  expect(ranks.map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 100th 101st 111th')
})

test('a stopwatch never rounds up into the next minute', () => {
  expect([stopwatch(0), stopwatch(59_999), stopwatch(64_050, 2)]).toEqual(['0:00.0', '0:59.9', '1:04.05'])
})

test('a long list of names is cut short', () => {
  const people = ['Fox', 'Wren', 'Hare', 'Mole'].map((name) => ({ name }))
  expect(listNames(people.slice(0, 2))).toBe('Fox and Wren')
  expect(listNames(people)).toBe('Fox, Wren, and 2 others')
})

test('a tie reads differently to a winner, one who fell short, and a watcher', () => {
  const placings = [placing(1, 'Fox', 1, 9000, 10), placing(2, 'Wren', 1, 9000, 10), placing(3, 'Hare', 3, null, 0, 1)]
  expect([1, 3, 9].map((seat) => describeResults({ placings }, seat))).toEqual([
    'You share the win! You came 1st in 0:09.00, for 10 points.',
    'Fox and Wren tie! You were 1 step from the goal.',
    'Fox and Wren tie!',
  ])
})

test('nobody wins a race that nobody finished', () => {
  const placings = [placing(1, 'Fox', 1, null, 0, 4)]
  expect(describeResults({ placings }, 1)).toBe('Time is up. You were 4 steps from the goal.')
})

test('on terrain, what is left is told as a cost', () => {
  const dry = placing(1, 'Fox', 1, null, 0, 4)
  const wet = { ...dry, costLeft: 11 }
  expect([describeToGo(dry), describeToGo(wet)]).toEqual(['4 to go', 'cost 11 to go'])
  expect(describeResults({ placings: [wet] }, 1)).toBe('Time is up. You had a cost of 11 to go.')
})
