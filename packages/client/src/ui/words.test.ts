import { expect, test } from 'vitest'
import { byName } from './words.ts'

test('names sort by the value of their numbers, whatever their case', () => {
  const names = ['ada', 'Pupil 1', 'pupil 2', 'Pupil 10', 'Pupil 11', 'Zoë']
  const people = names.map((name) => ({ name }))
  expect([...people].reverse().sort(byName)).toEqual(people)
})
