// Prints the tables of docs/game-night.md, which gives the command. It takes a kind, and a share of the usual rounds.
import { runnersOf } from '../rounds/minotaur/catches.ts'
import { ROUND_KINDS } from '../rounds/round-kinds.ts'
import { printRoundFigures, winnersOf } from './round-figures.ts'
import { percent, spread } from './tables.ts'

const finishesOf = ({ round }) => round.racers.map((seat) => round.finishes.some((finish) => finish.seat === seat))
const survivalsOf = ({ round, time }) => round.racers.map((seat) => round.progress[seat].caught?.time ?? time)

const RACE = {
  'First finish, s': (rounds) => spread(rounds.map(({ round, time }) => (round.finishes[0]?.time ?? time) / 1000)),
  Finish: (rounds) => percent(rounds.flatMap(finishesOf)),
}

const COLUMNS = {
  dash: RACE,
  'lights-out': RACE,
  gems: {
    Score: (rounds) => spread(rounds.flatMap(({ standings }) => standings.map(({ score }) => score))),
    'Won by 10 or less': (rounds) => percent(rounds.map(({ standings: [a, b] }) => a.score - b.score <= 10)),
  },
  minotaur: {
    'Survived, s': (rounds) => spread(rounds.flatMap(survivalsOf).map((ms) => ms / 1000)),
    'Someone escapes': (rounds) => percent(rounds.map(({ round }) => runnersOf(round).length > 0)),
    'The last runner wins': (rounds) =>
      percent(rounds.map((played) => survivalsOf(played)[winnersOf(played)[0]] === Math.max(...survivalsOf(played)))),
  },
}

const [kind, share = 1] = process.argv.slice(2)
if (!(kind in ROUND_KINDS) || kind === 'classic') throw new Error('Name a kind of round in an arena, such as dash.')
printRoundFigures(ROUND_KINDS[kind], { columns: COLUMNS[kind], share: Number(share) })
