import { expect, test } from 'vitest'
import { shownStandings } from './shown-standings.ts'

const winner = { seat: 5, rank: 1, time: 9000, left: 0 }
const running = (seat, rank, left) => ({ seat, rank, time: null, left, costLeft: 2 * left })
const behind = [winner, running(10, 2, 6), running(2, 3, 7)]
const ahead = [winner, running(2, 2, 5), running(10, 3, 6)]

test('a racer sees the same standings whether they gain ground or lose it, with the finishers on top', () => {
  expect(shownStandings(ahead, 2)).toEqual(shownStandings(behind, 2))
  expect(shownStandings(ahead, 2)[0]).toEqual(winner)
})

test('a finisher and a spectator see them in full', () => {
  for (const viewer of [winner.seat, 99]) expect(shownStandings(behind, viewer)).toEqual(behind)
})
