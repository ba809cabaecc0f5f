// Prints the tables of docs/mazes.md, which gives the command.
import { analyze } from '../analysis/analyze.ts'
import { DIFFICULTIES } from '../analysis/difficulty.ts'
import { GENERATOR_NAMES } from '../generators/generators.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { BOT_LEVELS } from '../race/bots.ts'
import { reviewRuns } from '../race/review.ts'
import { racePuzzle } from '../rounds/classic/race-puzzle.ts'
import { percent, printTable, spread } from './tables.ts'
import { FIRST_TIMER, GOOD_PLAYER, overSeeds, quantile, runBot, WALKERS } from './walkers.ts'

const SEEDS = 500
const STYLES = Object.keys(WALKERS)

const puzzles = Object.fromEntries(
  DIFFICULTIES.map((difficulty) => [difficulty, overSeeds(SEEDS, (seed) => racePuzzle({ difficulty, seed }))]),
)

function seconds(difficulty, level, fog, firstSeed = 0) {
  return puzzles[difficulty].map(
    (puzzle, place) => runBot({ puzzle, level, fog, seed: firstSeed + place }).times.at(-1) / 1000,
  )
}

printTable(
  ['Generator', 'Shortest trail', 'Dead ends', 'Loops', 'Score'],
  GENERATOR_NAMES.map((generator) => {
    const all = overSeeds(SEEDS, (seed) => analyze(randomPuzzle({ width: 31, height: 31, generator, seed })))
    const figures = all.map(({ steps, deadEnds, loops, rating }) => [steps, deadEnds, loops, rating.score])
    return [`\`${generator}\``, ...figures[0].map((_, column) => quantile(figures.map((row) => row[column])))]
  }),
)

printTable(
  ['Race', 'Side', 'Shortest trail', 'Depth-first walker, steps', 'First-timer, s', 'First-timer in fog, s'],
  DIFFICULTIES.map((difficulty) => [
    difficulty,
    quantile(puzzles[difficulty].map((puzzle) => puzzle.getWidth())),
    spread(puzzles[difficulty].map((puzzle) => analyze(puzzle).steps)),
    spread(puzzles[difficulty].map((puzzle, seed) => WALKERS['depth-first'](puzzle, seed).cells.length - 1)),
    spread(seconds(difficulty, FIRST_TIMER, false)),
    spread(seconds(difficulty, FIRST_TIMER, true)),
  ]),
)

printTable(
  ['Bot', 'Seconds', 'Seconds in fog', 'Loses to the first-timer', 'Loses to the good player'],
  BOT_LEVELS.map((level) => {
    const own = seconds('medium', level, false)
    const losesTo = (player) => percent(seconds('medium', player, false, SEEDS).map((time, at) => time < own[at]))
    return [level, spread(own), spread(seconds('medium', level, true)), losesTo(FIRST_TIMER), losesTo(GOOD_PLAYER)]
  }),
)

printTable(
  ['Walker', ...STYLES.map((style) => `Called ${style}`)],
  STYLES.map((walker) => {
    const called = puzzles.medium.map((puzzle, seed) => reviewRuns(puzzle, [WALKERS[walker](puzzle, seed)])[0].style)
    return [walker, ...STYLES.map((style) => percent(called.map((name) => name === style)))]
  }),
)
