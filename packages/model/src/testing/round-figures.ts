import { BOT_LEVELS } from '../race/bots.ts'
import { CORNERS } from '../rounds/arena/arena.ts'
import { sharesBeaten } from '../rounds/ranking.ts'
import { playBotRound } from './bot-round.ts'
import { percent, printTable, spread } from './tables.ts'
import { FIRST_TIMER, GOOD_PLAYER, overSeeds } from './walkers.ts'

/** By the number of racers, how many rounds are played. */
const ROUNDS = { 4: 200, 8: 100, 35: 40, 100: 20 }
/** Between equals there are more, since a small edge takes many rounds to show. */
const ROUNDS_OF_EQUALS = 400
/** A field repeats this mix. The medium bot stands for a casual player. */
const MIX = [FIRST_TIMER, 'medium', FIRST_TIMER, GOOD_PLAYER]
const PLAYERS = { 'the first-timer': FIRST_TIMER, 'the good player': GOOD_PLAYER }

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
const asPercent = (share) => `${Math.round(100 * share)}%`
const rankOf = ({ standings }, seat) => standings.find((standing) => standing.seat === seat).rank
export const winnersOf = ({ standings }) => standings.filter(({ rank }) => rank === 1).map(({ seat }) => seat)

/** The share of rounds won by the seats that pass the test. A shared win is split. */
function winsOf(rounds, counts) {
  return asPercent(mean(rounds.map((played) => mean(winnersOf(played).map((seat) => Number(counts(seat, played)))))))
}

/** The mean share of the field that the racers of this corner beat. */
function beatenBy(rounds, corner) {
  const shares = rounds.flatMap(({ round, standings }) =>
    [...sharesBeaten(standings)].filter(([seat]) => round.progress[seat].corner === corner).map(([, share]) => share),
  )
  return asPercent(mean(shares))
}

/** How often seat 0 ranks above seat 1. A tie counts as half. */
function beats(rounds) {
  return asPercent(mean(rounds.map((played) => (Math.sign(rankOf(played, 1) - rankOf(played, 0)) + 1) / 2)))
}

/**
 * Prints the tables of one kind of round, which must deal corners. `prepare` goes to `playBotRound`. `columns` adds
 * figures of the kind's own: by heading, a function of the rounds played. `share` scales the number of rounds.
 */
export function printRoundFigures(rules, { prepare = undefined, columns = {}, share = 1 } = {}) {
  // Each table plays the same seeds, so a maze is carved and measured only once.
  const puzzles = new Map()
  function makePuzzle(options) {
    const key = JSON.stringify(options)
    return puzzles.get(key) ?? puzzles.set(key, rules.makePuzzle(options)).get(key)
  }
  const play = (levels, count = ROUNDS[levels.length]) =>
    overSeeds(Math.ceil(count * share), (seed) => playBotRound({ ...rules, makePuzzle }, levels, seed, prepare))

  printTable(
    ['Racers', 'Rounds', 'Seconds', 'Field beaten, by corner', 'A good player wins', ...Object.keys(columns)],
    Object.keys(ROUNDS).map((racerCount) => {
      const levels = Array.from({ length: Number(racerCount) }, (_, seat) => MIX[seat % MIX.length])
      const rounds = play(levels)
      return [
        racerCount,
        rounds.length,
        spread(rounds.map(({ time }) => time / 1000)),
        CORNERS.map((corner) => beatenBy(rounds, corner)).join(', '),
        winsOf(rounds, (seat) => levels[seat] === GOOD_PLAYER),
        ...Object.values(columns).map((figure) => figure(rounds)),
      ]
    }),
  )

  printTable(
    ['Bot', ...Object.keys(PLAYERS).map((name) => `Beats ${name}`)],
    BOT_LEVELS.map((level) => [
      level,
      ...Object.values(PLAYERS).map((rival) => beats(play([level, rival, 'medium', 'medium']))),
    ]),
  )

  const equals = play(Array(4).fill('medium'), ROUNDS_OF_EQUALS)
  const byCorner = CORNERS.map((corner) => winsOf(equals, (seat, { round }) => round.progress[seat].corner === corner))
  const bySeat = CORNERS.map((first) => winsOf(equals, (seat) => seat === first))
  const alone = play([FIRST_TIMER, 'medium', 'medium', 'medium'])
  printTable(
    ['Four medium bots: wins by corner', 'By seat', 'A first-timer with three of them: seconds', 'Not last'],
    [
      [
        byCorner.join(', '),
        bySeat.join(', '),
        spread(alone.map(({ time }) => time / 1000)),
        percent(alone.map((played) => played.standings.some(({ rank }) => rank > rankOf(played, 0)))),
      ],
    ],
  )
}
