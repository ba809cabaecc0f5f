import { expect, test } from 'vitest'
import { parseText } from '../../formats/text.ts'
import { Random } from '../../random.ts'
import { placeAsBots } from '../../testing/bot-traps.ts'
import { CORNERS, turnsOf } from '../arena/arena.ts'
import { blameOf, damageBy } from './damage.ts'
import { dealHands, handOf, piecesOf } from './pieces.ts'
import { faultOfPlacing, freeCells } from './placing.ts'
import { cornerOf, isInQuarter, racersIn, victimOf } from './quarters.ts'
import { trap } from './trap.ts'
import { placeLeftovers, withPieces } from './trapper.ts'
import { costOfWay, wayOf } from './ways.ts'

const ARENA = `
  ###############
  #S......#.....#
  #.###.#.#.###.#
  #.......#...#.#
  #.###.#.#.#.#.#
  #.......#.....#
  #######.###.#.#
  #......G......#
  #.#.###.#######
  #.....#.......#
  #.#.#.#.#.###.#
  #.#...#.......#
  #.###.#.#.###.#
  #.....#.......#
  ###############`

/** Seat n starts in corner n mod 4. Seat 3 traps the top left. */
function drawn(racerCount = 4) {
  const racers = [...Array(racerCount).keys()]
  const progress = racers.map((seat) => ({ corner: seat % 4, hasStar: false, dealt: { wall: 3, mud: 6 } }))
  return { puzzle: parseText(ARENA), racers, finishes: [], progress: { ...progress }, items: {} }
}

function dealt(racerCount: number, seed = 1) {
  const racers = [...Array(racerCount).keys()]
  const people = racers.map((seat) => ({ seat, isBot: false }))
  const puzzle = trap.makePuzzle({ difficulty: 'medium', seed, racerCount })
  return { puzzle, racers, finishes: [], progress: dealHands(people, new Random(seed)), items: {} }
}

const put = (round, by, piece, x, y, more = {}) => withPieces(round, { [y * 15 + x]: { piece, by, ...more } })

test.each([4, 9])('with %i racers, the quarters are turns of each other, and none has a dead end', (racerCount) => {
  const { maze } = dealt(racerCount).puzzle
  for (const cell of [...maze.cells.keys()]
    .filter((cell) => maze.isPassableAt(cell))
    .map((at) => maze.positionOf(at))) {
    const quarters = turnsOf(maze, cell).map((turned) => CORNERS.filter((corner) => isInQuarter(maze, corner, turned)))
    const isStar = cell.x === cell.y && 2 * cell.x + 1 === maze.width
    expect(quarters.flat()).toEqual(isStar ? [] : CORNERS.map((turn) => (quarters[0][0] + turn) % 4))
    expect(turnsOf(maze, cell).map((turned) => maze.getStateFor(turned))).not.toContain('CLOSED')
    expect(maze.numOpenNeighbors(cell)).toBeGreaterThan(1)
  }
})

test('every corner is shown the same way, turned, though many cost the same', () => {
  const { puzzle } = drawn()
  const ways = CORNERS.map((corner) => wayOf(puzzle, corner).map((cell) => puzzle.maze.positionOf(cell)))
  expect(ways).toEqual(CORNERS.map((corner) => ways[0].map((cell) => turnsOf(puzzle.maze, cell)[corner])))
})

test.each([
  [4, ['3+6']],
  [8, ['1+3', '2+3']],
  [16, ['0+2', '1+1', '1+1', '1+2']],
  [44, [...Array(8).fill('0+1'), ...Array(3).fill('1+0')]],
])('with %i racers, each corner deals its walls and mud as %j', (racerCount, hands) => {
  const round = dealt(racerCount)
  for (const corner of CORNERS) {
    const held = racersIn(round, corner).map((seat) => handOf(round, seat))
    expect(held.map(({ wall, mud }) => `${wall}+${mud}`).sort()).toEqual(hands)
  }
})

test.each([
  ["in the victim's quarter", 5, 3, null],
  ['in your own', 3, 9, 'outside'],
  ['on the star', 7, 7, 'outside'],
  ['on a hedge', 3, 2, 'wall'],
  ['on a piece', 4, 3, 'occupied'],
  ['two steps from the start', 3, 1, 'too-close'],
  ['three steps from it', 4, 1, null],
  ['two steps from the star', 7, 5, 'too-close'],
  ['three steps from it', 7, 4, null],
])('a wall %s is judged by the rules', (_, x, y, fault) => {
  expect(faultOfPlacing(put(drawn(), 3, 'mud', 4, 3), 3, 'wall', { x, y })).toBe(fault)
})

test('a wall may not close the last way, though mud may lie on it', () => {
  const round = put(drawn(), 3, 'wall', 7, 4)
  expect((['wall', 'mud'] as const).map((piece) => faultOfPlacing(round, 3, piece, { x: 6, y: 5 }))).toEqual([
    'cuts-off',
    null,
  ])
})

test('two pieces that work only together share the blame, and one that does nothing gets none', () => {
  const round = put(put(put(drawn(8), 3, 'mud', 7, 4), 7, 'mud', 6, 5), 3, 'wall', 4, 3)
  expect(damageBy(round, 3)).toEqual({ was: 12, now: 15 })
  expect(blameOf(round)).toMatchObject([
    { by: 3, victim: 0, added: 1.5 },
    { by: 7, victim: 0, added: 1.5 },
    { piece: 'wall', added: 0 },
  ])
})

test('"Best trap" counts no piece that a bot placed for you', () => {
  const round = put(put(drawn(8), 3, 'mud', 7, 4), 7, 'mud', 6, 5, { isLeftover: true })
  expect(trap.featsOf(round, [])).toMatchObject([{ award: 'Best trap', seat: 3, size: 1.5 }])
})

test("above eight players, half a share is for your rank in your corner, and half for your corner's traps", () => {
  const sharesIn = (racerCount: number) => {
    const round = put(put(drawn(racerCount), 3, 'mud', 7, 4), 3, 'mud', 6, 5)
    const standings = round.racers.map((seat) => ({ seat, rank: seat + 1 }))
    return trap.sharesOf(round, standings)
  }
  expect([0, 3, 7].map((seat) => sharesIn(8).get(seat))).toEqual([1, 4 / 7, 0])
  expect([3, 7, 11, 0, 8].map((seat) => sharesIn(12).get(seat))).toEqual([1, 0.75, 0.5, (1 + 1 / 3) / 2, 1 / 6])
})

test.each([4, 128])('the leftovers of %i idle racers are all placed, each by the rules', (racerCount) => {
  let round = dealt(racerCount)
  const leftovers = placeLeftovers(round, new Random())
  for (const { cell, piece, by } of piecesOf({ ...round, items: leftovers })) {
    expect(faultOfPlacing(round, by, piece, round.puzzle.maze.positionOf(cell))).toBeNull()
    round = withPieces(round, { [cell]: { piece, by } })
  }
  for (const seat of round.racers) expect(handOf(round, seat)).toEqual({ wall: 0, mud: 0 })
  expect(freeCells(round, 0).length).toBeGreaterThan(0)
})

test("better bots do more damage, the blame sums to it, and no way is changed by another corner's pieces", () => {
  const totals = [0, 0, 0]
  for (let seed = 1; seed <= 6; seed++) {
    const bare = dealt(4, seed)
    const round = withPieces(bare, placeAsBots(bare, new Random(seed), ['easy', 'medium', 'hard', 'hard']).items)
    const blame = blameOf(round)
    for (const seat of totals.keys()) {
      const { was, now } = damageBy(round, cornerOf(round, seat))
      const own = piecesOf(round).filter(({ by }) => by === seat)
      const alone = withPieces(bare, Object.fromEntries(own.map((piece) => [piece.cell, piece])))
      expect(costOfWay(alone.puzzle, victimOf(cornerOf(round, seat)))).toBe(now)
      expect(blame.filter(({ by }) => by === seat).reduce((sum, { added }) => sum + added, 0)).toBe(now - was)
      totals[seat] += now - was
    }
  }
  expect(totals[1]).toBeGreaterThan(totals[0])
  expect(totals[2]).toBeGreaterThan(totals[1])
})
