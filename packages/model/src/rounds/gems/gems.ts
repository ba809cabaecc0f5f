import { dealCorners, IN_AN_ARENA, WON_BY_SCORE } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { rankByScore } from '../ranking.ts'
import type { RoundKind } from '../round-kind.ts'
import { gemBot } from './gem-bot.ts'
import { type Gathering, type Gem, GemJudge, nextLandingAt, waveOf } from './waves.ts'

export const gems: RoundKind<Gathering, Gem> = {
  ...IN_AN_ARENA,
  ...WON_BY_SCORE,
  label: 'Gem hunt',
  rule: 'Grab the most gems',
  limitMs: 45_000,
  makePuzzle: (options) => carveArena(options, { isBraided: true }),
  deal: (puzzle, racers, random) => ({
    progress: dealCorners(racers, random, (corner) => ({ corner, score: 0 })),
    items: waveOf({ puzzle, items: {} }, racers.length, 0, random),
  }),
  createJudge: (round, random) => new GemJudge(round.racers.length, random),
  nextChangeAt: nextLandingAt,
  rank: (seen) => rankByScore(seen, (seat) => seen.progress[seat]?.score ?? 0),
  featsOf: ({ racers, progress }) =>
    racers.flatMap((seat) => {
      const size = progress[seat]?.bigGems ?? 0
      return size > 1 ? [{ award: 'Most big gems', seat, size, detail: `grabbed ${size} big gems` }] : []
    }),
  createBot: gemBot,
}
