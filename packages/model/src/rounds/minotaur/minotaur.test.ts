import { describe, expect, test } from 'vitest'
import { parseText } from '../../formats/text.ts'
import { playBotRound } from '../../testing/bot-round.ts'
import { judgedRound } from '../../testing/contacts.ts'
import { overSeeds } from '../../testing/walkers.ts'
import { FIRST_EXTRA as BULL } from '../round-kind.ts'
import { roleOf } from './catches.ts'
import { minotaur } from './minotaur.ts'

/** In a corridor, so a cell's number is its place. Racers have taken their first step, unless they are named idle. */
function chase(cells: number[], bull: number, idle: number[] = []) {
  const racers = [...cells.keys()]
  const own = racers.map((seat) => ({ corner: 0, catches: 0, ...(idle.includes(seat) && { dozedAt: 0 }) }))
  const progress = { ...own, [BULL]: { catches: 0 } }
  const round = { puzzle: parseText('.'.repeat(20)), racers, finishes: [], progress, items: {} }
  return judgedRound(minotaur, round, { ...cells, [BULL]: bull })
}

const caughtIn = ({ round }, seat = 0) => round.progress[seat].caught

describe('a catch', () => {
  test('is a hunter and a runner on one cell, whoever stepped there', () => {
    expect(caughtIn(chase([5], 4).step(BULL, 5, 100).settle(500))).toEqual({ time: 100, cell: 5, by: BULL })
    expect(caughtIn(chase([5], 4).step(0, 4, 100).settle(500))).toEqual({ time: 100, cell: 4, by: BULL })
  })

  test('is also the two swapping cells', () => {
    expect(caughtIn(chase([5], 4).step(BULL, 5, 100).step(0, 4, 100).settle(500))).toMatchObject({ time: 100 })
  })

  test('goes by the dates of the steps: a late one saves a runner who had left, even at that very time', () => {
    const leavingAt = (time) => caughtIn(chase([5], 4).step(BULL, 5, 100).settle(90).step(0, 6, time).settle(500))
    expect([leavingAt(99), leavingAt(100), leavingAt(101)?.time]).toEqual([undefined, undefined, 100])
  })

  test('is never dated before what was already settled', () => {
    expect(caughtIn(chase([5], 4).settle(400).step(BULL, 5, 100).settle(500)).time).toBe(400)
  })

  test('makes a hunter after two seconds, who then catches a runner on their cell', () => {
    const judged = chase([5, 6], 4).step(BULL, 5, 100).step(0, 6, 1000).settle(2100)
    expect([roleOf(judged.round, 0, 2099), caughtIn(judged, 1)]).toEqual(['stunned', undefined])
    expect(caughtIn(judged.settle(2101), 1)).toEqual({ time: 2100, cell: 6, by: 0 })
    expect(minotaur.isOver(judged.round)).toBe(true)
  })

  test('counts for every hunter who is there', () => {
    const judged = chase([5, 5, 7], 4).step(BULL, 5, 100).step(BULL, 4, 300).step(2, 6, 2500).step(2, 5, 3000)
    expect(judged.settle(4000).scores(4000)).toEqual([5.1, 5.1, 3 + 15])
  })

  test('is neither made nor suffered by someone who was removed', () => {
    const judged = chase([5, 6, 3], 4).step(BULL, 5, 100).settle(200).remove(0).remove(2)
    judged.step(BULL, 4, 300).step(BULL, 3, 500).step(1, 5, 3000).settle(4000)
    expect([caughtIn(judged, 1), caughtIn(judged, 2)]).toEqual([undefined, undefined])
  })
})

describe('the score', () => {
  test('is the seconds survived, with a bonus once only one runner is left', () => {
    const judged = chase([5, 6, 12], 4).step(BULL, 5, 1250).settle(2000)
    expect(judged.scores(2000)).toEqual([1.2, 2, 2])
    expect(judged.step(BULL, 6, 2500).settle(3000).scores(3000)).toEqual([1.2, 2.5, 3 + 15])
  })

  test('has that bonus for both of the last two if they are caught together, unless they never moved', () => {
    const scoresOf = (idle) => chase([5, 5], 4, idle).step(BULL, 5, 1000).settle(2000).scores(2000)
    expect([scoresOf([]), scoresOf([0, 1])].flat()).toEqual([16, 16, 0, 0])
  })

  test('counts three catches at most, so the last runner beats a hunter who ran into a huddle', () => {
    const judged = chase([5, 6, 6, 6, 6, 6, 7], 4).step(BULL, 5, 100).step(0, 6, 3000).step(0, 7, 3200)
    expect(judged.settle(4000).scores(4000)).toEqual([0.1 + 15, 3, 3, 3, 3, 3, 3.2 + 15])
  })

  test('is nothing for a racer who never moves, nor for catching them', () => {
    const judged = chase([5, 6, 12, 15], 4, [1, 2]).step(BULL, 5, 100).step(0, 6, 3000).settle(4000)
    expect(caughtIn(judged, 1).by).toBe(0)
    expect(judged.scores(4000)).toEqual([0.1, 0, 0, 4 + 15])
  })

  test('does not grow for an idle hunter whom someone runs into', () => {
    const judged = chase([5, 6], 4, [0]).step(BULL, 5, 100).step(BULL, 4, 300).step(1, 5, 3000).settle(4000)
    expect([caughtIn(judged, 1).by, judged.scores(4000)[0]]).toEqual([0, 0])
  })

  test('stops after 15 seconds of standing still, and a step makes up for that', () => {
    const judged = chase([10, 15], 0, [0, 1]).step(0, 11, 2000).step(1, 16, 2000).step(1, 15, 16_000).settle(20_000)
    expect(judged.scores(20_000)).toEqual([17, 20])
    expect(judged.step(0, 10, 21_000).settle(22_000).scores(22_000)).toEqual([22, 22])
  })
})

test('the closest escape is a near miss that the runner outlived', () => {
  const { round } = chase([8, 4], 2).step(BULL, 3, 100).step(BULL, 4, 300).settle(1000)
  const runs = [
    { seat: 0, cells: [8, 7, 6, 7, 8], times: [0, 1150, 1350, 1550, 1750] },
    { seat: 1, cells: [4, 3], times: [0, 2000] },
    { seat: BULL, cells: [2, 3, 4], times: [0, 236, 436] },
  ]
  expect(minotaur.featsOf(round, runs)).toEqual([
    { award: 'Closest escape', seat: 0, size: -2, detail: 'got away by 2 steps' },
  ])
})

describe('bots', () => {
  const puzzle = parseText(`
    ###########
    #.........#
    #.###.###.#
    #.........#
    ###########`)

  /** The ways that it takes over a few seeds. Walkers are given as `[x, y]`, and seats below 10 are runners. */
  function waysOf(seat: number, walkers: Record<number, [number, number]>) {
    const ids = Object.keys(walkers).map(Number)
    const positions = new Map(ids.map((id) => [id, { x: walkers[id][0], y: walkers[id][1] }]))
    const progress = Object.fromEntries(ids.map((id) => [id, { catches: 0 }]))
    const seen = { puzzle, racers: ids.filter((id) => id < 10), finishes: [], progress, items: {}, positions, time: 0 }
    const wayOf = (seed) =>
      minotaur.createBot({ puzzle, seat, level: 'medium', fog: false, seed }).next(positions.get(seat), seen).direction
    return [...new Set(overSeeds(20, wayOf))].sort()
  }

  test('a runner between two hunters takes the side passage', () => {
    expect(waysOf(0, { 0: [5, 1], [BULL]: [2, 1], [BULL + 1]: [8, 1] })).toEqual(['SOUTH'])
  })

  test('a minotaur goes for the nearest runner, and favours neither of two who are as near', () => {
    expect(waysOf(BULL, { 0: [2, 1], 1: [9, 1], [BULL]: [5, 1] })).toEqual(['WEST'])
    expect(waysOf(BULL, { 0: [2, 1], 1: [8, 1], [BULL]: [5, 1] })).toEqual(['EAST', 'WEST'])
  })

  test('a minotaur goes round the other way when another is ahead of it', () => {
    expect(waysOf(BULL, { 0: [1, 1], [BULL]: [5, 1], [BULL + 1]: [3, 1] })).toEqual(['SOUTH'])
  })

  test('a minotaur is a tenth faster than a runner on the straight, and never faster than that', () => {
    const { times } = playBotRound({ ...minotaur, limitMs: 10_000 }, Array(4).fill('easy'), 1).runs.at(-1)
    expect(Math.min(...times.slice(1).map((time, step) => time - times[step]))).toBe(136)
  })
})
