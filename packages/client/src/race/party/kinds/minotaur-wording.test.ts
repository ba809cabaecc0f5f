import type { Chasing } from '@mazemates/model/rounds/minotaur/catches'
import { minotaur } from '@mazemates/model/rounds/minotaur/minotaur'
import type { Seen } from '@mazemates/model/rounds/round-kind'
import { expect, test } from 'vitest'
import { headlineOf, QUOTED } from './minotaur-wording.ts'

const caught = { time: 1000, cell: 0, by: 9 }

/** Ten seconds into a round between seats 0, 1 and so on. */
function chase(...racers: Chasing[]): Seen<Chasing, never> {
  const round = { racers: racers.map((_, seat) => seat), progress: { ...racers }, time: 10_000 }
  return round as unknown as Seen<Chasing, never>
}

test('the figures that the page quotes are those that the round scores', () => {
  const standings = minotaur.rank(chase({ catches: 0 }, { catches: 99, caught }, { catches: 1, caught }))
  expect(standings.map(({ score }) => score)).toEqual([
    10 + QUOTED.lastRunner,
    1 + QUOTED.catches * QUOTED.aCatch,
    1 + QUOTED.aCatch,
  ])
})

test('the headline tells a dozer to move, a hunter what still scores, and the last runner of the bonus', () => {
  const round = chase(
    { catches: 0 },
    { catches: 0, caught, dozedAt: 0 },
    { catches: 1, caught },
    { catches: 3, caught },
  )
  expect(round.racers.map((seat) => headlineOf(round, seat))).toEqual([
    'Last one left: +15! Keep running.',
    'You are dozing. Move to score!',
    'Hunt! Your next 2 catches score +5.',
    'Hunt on! Only 3 catches score.',
  ])
})
