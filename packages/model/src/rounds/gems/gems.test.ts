import { describe, expect, test } from 'vitest'
import { parseText } from '../../formats/text.ts'
import { Random } from '../../random.ts'
import { judgedRound } from '../../testing/contacts.ts'
import { overSeeds } from '../../testing/walkers.ts'
import { turnsOf } from '../arena/arena.ts'
import { gems } from './gems.ts'
import { gemsOn, waveOf } from './waves.ts'

const RING = parseText(`
  #######
  #.....#
  #.###.#
  #.###.#
  #.###.#
  #.....#
  #######`)
/** The cells of the ring's top row. */
const [A, B, C, D, E] = [8, 9, 10, 11, 12]

function roundOf(racerCount: number, items, puzzle = RING) {
  const racers = overSeeds(racerCount, (seat) => seat)
  return { puzzle, racers, finishes: [], items, progress: { ...racers.map(() => ({ corner: 0, score: 0 })) } }
}

const hunt = (cells: number[], items = { [C]: { value: 5, landsAt: 0 } }) =>
  judgedRound(gems, roundOf(cells.length, items), cells)

describe('a gem', () => {
  test('goes to the step with the earlier date, even if that arrives later', () => {
    const judged = hunt([B, D]).step(0, C, 101).step(1, C, 100).settle(500)
    expect([judged.scores(500), judged.round.items]).toEqual([[0, 5], {}])
  })

  test('is scored in full by each of two steps with one date', () => {
    expect(hunt([B, D]).step(0, C, 100).step(1, C, 100).settle(500).scores(500)).toEqual([5, 5])
  })

  test('stays where it is if its taker was removed before that was settled', () => {
    expect(hunt([B, D]).step(0, C, 100).remove(0).step(1, C, 200).settle(500).scores(500)).toEqual([5])
  })

  test('in a crowd is shared, once each, by all who arrive within a second', () => {
    const judged = hunt(Array(9).fill(B)).step(0, C, 100).step(0, D, 300).step(0, C, 500)
    judged.step(1, C, 1100).step(2, C, 1101).settle(2000)
    expect([judged.scores(2000).slice(0, 3), judged.round.items]).toEqual([[5, 5, 0], {}])
  })

  test('cannot be taken or seen before it lands, and then goes to whoever stands there', () => {
    const judged = hunt([A], {}).settle(7500)
    const [cell, { value }] = Object.entries(judged.round.items)[0]
    expect(gemsOn(judged.round, 7999)).toEqual([])
    expect(judged.step(0, Number(cell), 7600).settle(8000).scores(8000)).toEqual([0])
    expect(judged.settle(8001).scores(8001)).toEqual([value])
  })
})

describe('a wave', () => {
  test.each([
    [4, 16],
    [8, 24],
    [100, 40],
  ])('for %i racers has %i gems, the same after a quarter turn, and four of them big', (racerCount, size) => {
    const puzzle = gems.makePuzzle({ difficulty: 'medium', seed: 1, racerCount })
    const { maze } = puzzle
    const wave = waveOf({ puzzle, items: {} }, racerCount, 0, new Random(1))
    const cells = Object.keys(wave).map(Number)
    const turned = cells.map((cell) => wave[maze.indexOf(turnsOf(maze, maze.positionOf(cell))[1])])
    expect(turned).toEqual(Object.values(wave))
    expect(cells.filter((cell) => maze.isPassableAt(cell))).toHaveLength(size)
    expect(turned.filter(({ value }) => value === 5)).toHaveLength(4)
  })

  test('lands neither on a start nor on a gem, and is empty once the maze is full', () => {
    const first = waveOf({ puzzle: RING, items: {} }, 100, 0, new Random(1))
    expect([Object.keys(first).length, first[A], first[E]]).toEqual([12, undefined, undefined])
    expect(waveOf({ puzzle: RING, items: first }, 100, 8000, new Random(1))).toEqual({})
  })
})

test('taking two big gems is a feat, and taking one is not', () => {
  const big = { value: 5, landsAt: 0 }
  const { round } = hunt([A, E], { [B]: big, [C]: big, [D]: big })
    .step(0, B, 1)
    .step(1, D, 1)
    .step(0, C, 200)
    .settle(300)
  expect(gems.featsOf(round, [])).toEqual([{ award: 'Most big gems', seat: 0, size: 2, detail: 'grabbed 2 big gems' }])
})

describe('a bot', () => {
  const puzzle = parseText('...........')
  const small = { value: 1, landsAt: 0 }

  function wayOf(x: number, items, rival = x) {
    const positions = new Map([x, rival].map((own, seat) => [seat, { x: own, y: 0 }]))
    const level = { foresight: 20, instinct: 1, mindsTerrain: true, stepMs: 0, turnMs: 0, choiceMs: 0 }
    const bot = gems.createBot({ puzzle, seat: 0, level, fog: false, seed: 1 })
    return bot.next(positions.get(0), { ...roundOf(2, items, puzzle), positions, time: 1000 }).direction
  }

  test('walks further for a big gem, but not for one that has yet to land', () => {
    expect(wayOf(2, { 0: small, 9: { value: 5, landsAt: 0 } })).toBe('EAST')
    expect(wayOf(2, { 0: small, 9: { value: 5, landsAt: 1500 } })).toBe('WEST')
  })

  test('leaves a gem that a rival will reach first', () => {
    expect([wayOf(3, { 0: small, 8: small }), wayOf(3, { 0: small, 8: small }, 1)]).toEqual(['WEST', 'EAST'])
  })
})
