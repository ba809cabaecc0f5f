import { expect, test } from 'vitest'
import { playBotRound } from '../../testing/bot-round.ts'
import { overSeeds } from '../../testing/walkers.ts'
import { ROUND_KINDS } from '../round-kinds.ts'

test.each(['dash', 'lights-out', 'gems', 'minotaur'])('in %s, a better bot ranks better over a few rounds', (kind) => {
  const standings = overSeeds(5, (seed) => playBotRound(ROUND_KINDS[kind], ['hard', 'medium', 'easy'], seed).standings)
  const [hard, medium, easy] = [0, 1, 2].map((own) =>
    standings.flat().reduce((sum, { seat, rank }) => sum + (seat === own ? rank : 0), 0),
  )
  expect(hard).toBeLessThan(medium)
  expect(medium).toBeLessThan(easy)
})
