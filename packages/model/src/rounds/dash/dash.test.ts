import { expect, test } from 'vitest'
import { parseText } from '../../formats/text.ts'
import { overSeeds } from '../../testing/walkers.ts'
import { withOutcome } from '../outcome.ts'
import { dash } from './dash.ts'

const puzzle = parseText(`
  #######
  #S....#
  #.#.#.#
  #..G..#
  #.#.#.#
  #.....#
  #######`)
const STEPS = { N: -7, E: 1, S: 7, W: -1 }
const TOUR = 'EEEESSSSWWWWNNEE'

/** Each racer starts at the top left, and takes their steps 150 ms apart. */
function race(...walks: string[]) {
  const racers = [...walks.keys()]
  const progress = { ...walks.map(() => ({ corner: 0, needs: [1, 2, 3] })) }
  let round = { puzzle, racers, finishes: [], progress, items: {} }
  const runs = racers.map((seat) => {
    const cells = [8]
    for (const way of walks[seat]) {
      cells.push(cells.at(-1) + STEPS[way])
      const at = puzzle.maze.positionOf(cells.at(-1))
      round = withOutcome(dash, round, dash.afterStep(round, seat, at) ?? {})
      if (dash.isFinish(round, seat, at)) round.finishes.push({ seat, time: 150 * (cells.length - 1) })
    }
    return { seat, cells, times: cells.map((_, step) => 150 * step) }
  })
  const positions = new Map(runs.map(({ seat, cells }) => [seat, puzzle.maze.positionOf(cells.at(-1))]))
  return { round, runs, standings: dash.rank({ ...round, positions, time: 0 }) }
}

test('the corners count in any order, and the star only after all three', () => {
  const { round } = race(TOUR, 'SSSSEEEENNNNWWSS', 'EEEESSSSWWNN')
  expect(round.finishes.map(({ seat }) => seat)).toEqual([0, 1])
  expect(round.progress[2].needs).toEqual([3])
})

test('equal finishes tie, and the others rank by what is left of their tour, not by nearness to the star', () => {
  expect(race(TOUR, TOUR, 'EESS', 'EEEESSSS').standings).toEqual([
    { seat: 0, rank: 1, time: 2400, left: 0 },
    { seat: 1, rank: 1, time: 2400, left: 0 },
    { seat: 3, rank: 3, time: null, left: 8 },
    { seat: 2, rank: 4, time: null, left: 16 },
  ])
})

test('only finishers have feats: their wrong turns, and a place won narrowly', () => {
  const { round, runs } = race(TOUR, `EESN${TOUR.slice(2)}`, '')
  expect(dash.review(round, runs)).toEqual({ shortest: 16, wasted: [0, 2, 0] })
  expect(dash.featsOf(round, runs).map(({ seat, award, detail }) => [seat, award, detail])).toEqual([
    [0, 'Fewest wrong turns', 'took no wrong turns'],
    [0, 'Photo finish', 'won a place by 0.3 s'],
    [1, 'Fewest wrong turns', 'took one wrong turn'],
  ])
})

test('bots set off both ways round', () => {
  const seen = { ...race('').round, positions: new Map(), time: 0 }
  const wayOf = (seed) =>
    dash.createBot({ puzzle, seat: 0, level: 'hard', fog: false, seed }).next({ x: 1, y: 1 }, seen).direction
  expect(new Set(overSeeds(10, wayOf))).toEqual(new Set(['EAST', 'SOUTH']))
})

test('the best tour of a fresh arena costs from 110 to 140', () => {
  for (const racerCount of [4, 35]) {
    const round = { ...race('').round, puzzle: dash.makePuzzle({ difficulty: 'medium', seed: 1, racerCount }) }
    const { cheapest } = dash.review(round, [{ seat: 0, cells: [round.puzzle.getWidth() + 1], times: [0] }])
    expect(Math.abs(cheapest - 125)).toBeLessThanOrEqual(15)
  }
})
