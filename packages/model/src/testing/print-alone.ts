// Prints the tables of docs/alone.md, which gives the command.
import { dailyCourse } from '../alone/daily.ts'
import { LEVEL_COUNT, levelCourse } from '../alone/levels.ts'
import { MEDALS, medalFor, targetsOf } from '../alone/medals.ts'
import { rateDifficulty } from '../analysis/difficulty.ts'
import { byCost, lengthOfWalk } from '../race/measure.ts'
import { percent, printTable } from './tables.ts'
import { FIRST_TIMER, GOOD_PLAYER, overSeeds, quantile, runBot } from './walkers.ts'

const RUNS = 20
const WEEKS = 20
/** Monday 4 January 2027. */
const MONDAY = 20_822

function runsOn(courses, level) {
  return courses.flatMap((course) =>
    overSeeds(RUNS, (seed) => {
      const { cells, times } = runBot({ ...course, level, seed })
      return { ms: times.at(-1), medal: medalFor(lengthOfWalk(byCost(course.puzzle), cells), targetsOf(course)) }
    }),
  )
}

function range(values) {
  return [...new Set([Math.min(...values), Math.max(...values)])].join(' to ')
}

function difficultyRow(name, courses) {
  return [
    name,
    range(courses.map(({ puzzle }) => rateDifficulty(puzzle).score)),
    range(courses.map(({ puzzle }) => puzzle.getWidth())),
    ...[FIRST_TIMER, GOOD_PLAYER].map((skill) =>
      Math.round(quantile(runsOn(courses, skill).map(({ ms }) => ms)) / 1000),
    ),
  ]
}

function medalShares(courses, skill) {
  const runs = runsOn(courses, skill)
  return MEDALS.map((medal) => percent(runs.map((run) => run.medal === medal))).join(', ')
}

const levels = overSeeds(LEVEL_COUNT, (place) => levelCourse(place + 1))
const COLUMNS = ['Score', 'Side', 'First-timer, s', 'Good player, s']

printTable(
  ['Levels', ...COLUMNS],
  overSeeds(LEVEL_COUNT / 10, (ten) =>
    difficultyRow(`${10 * ten + 1} to ${10 * ten + 10}`, levels.slice(10 * ten, 10 * ten + 10)),
  ),
)
printTable(
  ['Day', ...COLUMNS],
  ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].map((name, weekday) =>
    difficultyRow(
      name,
      overSeeds(WEEKS, (week) => dailyCourse(MONDAY + 7 * week + weekday)),
    ),
  ),
)
printTable(
  ['Levels', 'First-timer', 'Good player'],
  Object.entries({
    'The first ten': levels.slice(0, 10),
    Plain: levels.filter(({ puzzle, fog }) => !fog && !puzzle.maze.hasTerrain()),
    'On terrain': levels.filter(({ puzzle }) => puzzle.maze.hasTerrain()),
    'In fog': levels.filter(({ fog }) => fog),
  }).map(([name, courses]) => [name, medalShares(courses, FIRST_TIMER), medalShares(courses, GOOD_PLAYER)]),
)
