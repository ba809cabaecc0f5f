// Prints the tables of docs/trap.md, which gives the command.
import { BOT_LEVELS } from '../race/bots.ts'
import { CORNERS } from '../rounds/arena/arena.ts'
import { sharesBeaten } from '../rounds/ranking.ts'
import { damageBy } from '../rounds/trap/damage.ts'
import { cornerOf } from '../rounds/trap/quarters.ts'
import { trap } from '../rounds/trap/trap.ts'
import { playBotRound } from './bot-round.ts'
import { placeAsBots } from './bot-traps.ts'
import { winnersOf } from './round-figures.ts'
import { percent, printTable, spread } from './tables.ts'
import { overSeeds } from './walkers.ts'

/** By the number of racers, how many rounds are played. */
const ROUNDS = { 4: 400, 8: 600, 35: 200, 100: 40 }

/** Every bot is medium but the one in seat 0. */
function play(racerCount, trapper = 'medium', runner = 'medium') {
  const levels = (first) => [first, ...Array(racerCount - 1).fill('medium')]
  const prepare = (round, random) => placeAsBots(round, random, levels(trapper))
  return overSeeds(ROUNDS[racerCount], (seed) => playBotRound(trap, levels(runner), seed, prepare))
}

const damagesOf = ({ round }) => CORNERS.map((corner) => damageBy(round, corner))
const costsOf = (played) => damagesOf(played).map(({ now }) => now)

printTable(
  ['Racers', 'Rounds', 'Way before', 'Way after', 'Worst way, % of best', 'Run, seconds', 'Wins by corner'],
  Object.keys(ROUNDS).map((racerCount) => {
    const rounds = play(Number(racerCount))
    const winners = rounds.flatMap((played) => winnersOf(played).map((seat) => cornerOf(played.round, seat)))
    return [
      racerCount,
      rounds.length,
      spread(rounds.map((played) => damagesOf(played)[0].was)),
      spread(rounds.flatMap(costsOf)),
      spread(rounds.map(costsOf).map((costs) => (100 * Math.max(...costs)) / Math.min(...costs))),
      spread(rounds.map(({ time }) => time / 1000)),
      CORNERS.map((corner) => percent(winners.map((winner) => winner === corner))).join(', '),
    ]
  }),
)

const pairs = [...BOT_LEVELS.map((level) => [level, 'medium']), ['medium', 'easy'], ['medium', 'hard']]
printTable(
  ['Traps as', 'Runs as', "Its victim's way", 'Wins', 'Beats its victim', 'Share of the field beaten, %'],
  pairs.map(([trapper, runner]) => {
    const rounds = play(4, trapper, runner)
    const beatsVictim = ({ round, standings }) => {
      const order = standings.map(({ seat }) => cornerOf(round, seat))
      return order.indexOf(cornerOf(round, 0)) < order.indexOf((cornerOf(round, 0) + 1) % 4)
    }
    const shares = rounds.reduce((sum, { standings }) => sum + sharesBeaten(standings).get(0), 0)
    return [
      trapper,
      runner,
      spread(rounds.map(({ round }) => damageBy(round, cornerOf(round, 0)).now)),
      percent(rounds.map((played) => winnersOf(played).includes(0))),
      percent(rounds.map(beatsVictim)),
      Math.round((100 * shares) / rounds.length),
    ]
  }),
)
