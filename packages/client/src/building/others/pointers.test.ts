import { expect, test } from 'vitest'
import { viewOwnerOf } from './pointers.ts'

const following = (...seats) => new Map(seats.map((follows, seat) => [seat, { follows }]))

test('a chain of followers sees the view of the one at its head', () => {
  expect([0, 1, 2].map((seat) => viewOwnerOf(seat, following(1, 2, null)))).toEqual([2, 2, 2])
})

test('a ring of followers has no leader, nor has one who follows it', () => {
  expect([0, 1, 2].map((seat) => viewOwnerOf(seat, following(1, 2, 1)))).toEqual([null, null, null])
})
