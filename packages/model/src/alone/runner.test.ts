import { expect, test } from 'vitest'
import { readMazeLink, writeMazeLink } from '../formats/link/maze-link.ts'
import { parseText } from '../formats/text.ts'
import { fingerprintOf, whyNotRun } from './course.ts'
import { checkMoves, checkRun } from './runner.ts'

const puzzle = parseText(`
  S4.
  ##G
`)
const WAYS = { N: 'NORTH', E: 'EAST', S: 'SOUTH', W: 'WEST', L: 'LEFT', R: 'RIGHT', F: 'FORWARD' }

/** Such as "E0 S100": each move, and when it begins. */
function moves(text) {
  return text
    .split(' ')
    .filter(Boolean)
    .map((word) => ({ move: WAYS[word[0]], at: Number(word.slice(1)) }))
}

test('a run at top speed passes, with the time and cost of its terrain', () => {
  const { run } = checkRun(puzzle, moves('E0 E400 S500'))
  expect([run.time, run.cost, run.cells, run.times]).toEqual([600, 6, [0, 1, 2, 5], [0, 400, 500, 600]])
})

test("the labs' turns are free, and the run is kept as compass steps", () => {
  expect(checkRun(puzzle, moves('L0 F0 F400 R500 F500')).run.moves).toEqual(moves('E0 E400 S500'))
})

test.each([
  ['S0 E100 E200', 'walks through a wall'],
  ['N0', 'walks through a wall'],
  ['E0 E100 S200', 'is faster than the rules allow'],
  ['E0 E400 S499', 'is faster than the rules allow'],
  ['E-50 E400 S500', 'is faster than the rules allow'],
  ['E0 ENaN S500', 'is faster than the rules allow'],
  ['E0 E400', 'does not reach the goal'],
  ['', 'does not reach the goal'],
  ['E0 E400 S500 N600 S700', 'goes on past the goal'],
])('the run "%s" %s', (text, fault) => {
  expect(checkRun(puzzle, moves(text))).toEqual({ ok: false, fault })
})

test('a run under way passes as far as it goes', () => {
  expect(checkMoves(puzzle, moves('E0 E400')).run.hasFinished).toBe(false)
})

test('a run comes out of a link as it went in, on the same course', () => {
  const run = { moves: moves('E30 E1250 S1350'), fog: true }
  const read = readMazeLink(writeMazeLink('http://example.org/', { puzzle, run }).link)
  expect(checkRun(read.puzzle, read.run.moves).run.time).toBe(1450)
  expect(fingerprintOf({ puzzle: read.puzzle, fog: read.run.fog })).toBe(fingerprintOf({ puzzle, fog: true }))
})

test('a fingerprint is fixed, and changes with a wall, terrain, an end, the size or fog', () => {
  const others = ['S4.\n.#G', 'S2.\n##G', '.4S\n##G', 'S4G\n##.', 'S4\n.#\n#G'].map(parseText)
  const prints = [puzzle, ...others].map((other) => fingerprintOf({ puzzle: other, fog: false }))
  expect(new Set([...prints, fingerprintOf({ puzzle, fog: true })]).size).toBe(7)
  expect(prints[0]).toMatchInlineSnapshot(`"3.2.0.5.0.1qs5dr6"`)
})

test('a maze that cannot be run says why', () => {
  const onGoal = parseText('S.')
  onGoal.placeGoal({ x: 0, y: 0 })
  expect([puzzle, ...['.G', 'S.', 'S#G'].map(parseText), onGoal].map(whyNotRun)).toEqual([
    null,
    expect.stringContaining('no start'),
    expect.stringContaining('no goal'),
    expect.stringContaining('no trail'),
    expect.stringContaining('starts on its goal'),
  ])
})
