import { expect, test } from 'vitest'
import { parseText } from '../formats/text.ts'
import { Puzzle } from '../puzzle.ts'
import { analyze } from './analyze.ts'
import { rateDifficulty } from './difficulty.ts'
import { distancesFrom } from './distances.ts'

test('a maze tells its steps, loops, dead ends and pockets', () => {
  const puzzle = parseText(`
    S..#..
    .#.###
    ...G#.
  `)
  expect(analyze(puzzle)).toMatchObject({ steps: 5, loops: 1, deadEnds: 3, pockets: 2, unreachableCells: 3 })
})

test('an open area is no loop, but each island in it is one', () => {
  expect(analyze(parseText('S...\n....\n...G')).loops).toBe(0)
  const islands = parseText(`
    S.......
    .##..#..
    .##...#.
    .......G
  `)
  expect(analyze(islands).loops).toBe(2)
})

test.each(['S#G', 'S..', '..G'])('%s has no steps and no difficulty', (row) => {
  expect(analyze(parseText(row))).toMatchObject({ steps: null, rating: null })
})

test('without a start nothing counts as out of reach', () => {
  expect(analyze(parseText('.#.'))).toMatchObject({ loops: 0, pockets: 0, unreachableCells: 0 })
  expect(analyze(new Puzzle(3, 3))).toMatchObject({ loops: 0, deadEnds: 0, pockets: 0 })
})

test('start and goal on one cell is a trail of 0 steps', () => {
  const puzzle = parseText('S.')
  puzzle.placeGoal({ x: 0, y: 0 })
  expect(analyze(puzzle)).toMatchObject({ steps: 0, rating: { score: 0, difficulty: 'easy' } })
})

test('distances go round walls, never round the edge, and nowhere from a wall', () => {
  const { maze } = parseText(`
    .#.#.
    ...#.
  `)
  expect([...distancesFrom(maze, { x: 0, y: 0 })]).toEqual([0, -1, 4, -1, -1, 1, 2, 3, -1, -1])
  expect(Math.max(...distancesFrom(maze, { x: 1, y: 0 }))).toBe(-1)
})

test('a branch that heads for the goal adds to the score, and one that heads away does not', () => {
  const towards = parseText(`
    S...#
    .####
    ....G
  `)
  const away = parseText(`
    ...S####
    ###.####
    ###....G
  `)
  expect(rateDifficulty(towards).score).toBe(6 + 3)
  expect(rateDifficulty(away).score).toBe(6)
})

test('an open field scores only the steps across it', () => {
  expect(rateDifficulty(parseText('S...\n....\n...G')).score).toBe(5)
})

test('on terrain the steps stay the fewest, and the cost and the score follow a cheapest trail', () => {
  const puzzle = parseText(`
    S99G
    .##.
    ....
  `)
  expect(analyze(puzzle)).toMatchObject({ steps: 3, cost: 7, rating: { score: 7 } })
  expect(analyze(parseText('S..G'))).toMatchObject({ steps: 3, cost: 3 })
})

test('a cell is a decoy if only the terrain ahead keeps it off a cheapest trail', () => {
  const puzzle = parseText(`
    S.9G
    .##.
    ....
  `)
  expect(rateDifficulty(puzzle).score).toBe(7 + 1)
})

test.each([
  [149, 'easy'],
  [150, 'medium'],
  [449, 'medium'],
  [450, 'hard'],
])('a corridor of %i steps is %s', (score, difficulty) => {
  expect(rateDifficulty(parseText(`S${'.'.repeat(score - 1)}G`))).toEqual({ score, difficulty })
})
