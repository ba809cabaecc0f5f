import { expect, test } from 'vitest'
import { leaderOf } from './leader.ts'

const following = (...seats) => new Map(seats.map((follows, seat) => [seat, { follows }]))

test('a chain of followers sees the view of the one at its head', () => {
  expect([0, 1, 2].map((seat) => leaderOf(seat, following(1, 2, null)))).toEqual([2, 2, 2])
})

test('a ring of followers has no leader, nor has one who follows it', () => {
  expect([0, 1, 2].map((seat) => leaderOf(seat, following(1, 2, 1)))).toEqual([null, null, null])
})
