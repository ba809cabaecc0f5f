import fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyze } from '../analysis/analyze.ts'
import { parseText } from '../formats/text.ts'
import { scatterTerrain } from '../generators/scatter-terrain.ts'
import { Random } from '../random.ts'
import { racePuzzle } from '../rounds/classic/race-puzzle.ts'
import { runSearch } from '../search/searches.ts'
import { carvedPuzzles } from '../testing/arbitraries.ts'
import { overSeeds, WALKERS } from '../testing/walkers.ts'
import { byCost } from './measure.ts'
import { countWasted, reviewRuns, timeLostByCell } from './review.ts'

const fork = parseText(`
  S..G
  #.##
  #.##
`)
const steady = (cells) => ({ cells, times: cells.map((_, place) => place * 100) })

test('a wrong turn lasts from the junction until the racer is back', () => {
  expect(reviewRuns(fork, [steady([0, 1, 5, 9, 5, 1, 2, 3])])).toMatchObject([
    { steps: 7, stepsWasted: 4, wrongTurns: [{ cell: 1, from: 1, to: 5 }] },
  ])
})

test('a racer who stops in a wrong turn has wasted only the steps taken', () => {
  expect(reviewRuns(fork, [steady([0, 1, 5, 9])])).toMatchObject([{ steps: 3, stepsWasted: 2, style: null }])
})

test('a racer who never moved has nothing to review', () => {
  expect(reviewRuns(fork, [steady([0])])).toEqual([{ steps: 0, stepsWasted: 0, wrongTurns: [], style: null }])
  expect(timeLostByCell(fork, [steady([0])]).size).toBe(0)
})

test('either of two shortest trails wastes nothing', () => {
  const reviews = reviewRuns(parseText('S..\n.#.\n..G'), [steady([0, 1, 2, 5, 8]), steady([0, 3, 6, 7, 8])])
  expect(reviews).toMatchObject(Array(2).fill({ stepsWasted: 0, style: 'straight-there' }))
})

test("a finisher's wasted steps are those beyond the shortest trail", () => {
  fc.assert(
    fc.property(carvedPuzzles, fc.nat(), (puzzle, seed) => {
      const [{ steps, stepsWasted }] = reviewRuns(puzzle, [WALKERS['depth-first'](puzzle, seed)])
      expect(steps - stepsWasted).toBe(analyze(puzzle).steps)
    }),
  )
})

test('time is lost by wrong turns and by hesitating, and adds up over runs', () => {
  const hesitant = { cells: [0, 1, 2, 3], times: [0, 200, 1100, 1300] }
  const lost = timeLostByCell(fork, [steady([0, 1, 5, 9, 5, 1, 2, 3]), hesitant])
  expect(Object.fromEntries(lost)).toEqual({ 1: 100 + 700, 5: 200, 9: 100 })
})

test.each(Object.keys(WALKERS))('a %s walker is recognised in at least 95 of 100 races', (style) => {
  const styles = overSeeds(100, (seed) => {
    const puzzle = racePuzzle({ seed })
    return reviewRuns(puzzle, [WALKERS[style](puzzle, seed)])[0].style
  })
  expect(styles.filter((called) => called === style).length).toBeGreaterThanOrEqual(95)
})

test('the time that a costly cell takes is not counted as hesitation', () => {
  const muddy = fork.clone()
  muddy.maze.layers.set('cost', 2, 4)
  expect(timeLostByCell(muddy, [{ cells: [0, 1, 2, 3], times: [0, 100, 500, 600] }]).size).toBe(0)
})

const lake = parseText(`
  S999G
  .###.
  .....
`)

test('on terrain the long dry way is no wrong turn, and wading through a lake is one', () => {
  expect(reviewRuns(lake, [steady([0, 5, 10, 11, 12, 13, 14, 9, 4]), steady([0, 1, 2, 3, 4])])).toMatchObject([
    { stepsWasted: 4, wrongTurns: [], style: 'straight-there' },
    { stepsWasted: 0, wrongTurns: [{ from: 0, to: 3, wasted: 20 }] },
  ])
})

test("a finisher's wasted cost is that beyond the cheapest trail", () => {
  fc.assert(
    fc.property(carvedPuzzles, fc.nat(), (carved, seed) => {
      const puzzle = carved.clone()
      scatterTerrain(puzzle.maze, new Random(seed))
      const { cells } = WALKERS['depth-first'](puzzle, seed)
      const cost = cells.slice(1).reduce((sum, cell) => sum + puzzle.maze.costOf(cell), 0)
      const { trail } = runSearch(puzzle.maze, puzzle.getExplorerPosition(), puzzle.getGoal(), { search: 'dijkstra' })
      expect(cost - countWasted(cells, byCost(puzzle))).toBe(trail.cost)
    }),
  )
})
