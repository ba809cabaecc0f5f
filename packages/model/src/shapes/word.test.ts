import { expect, test } from 'vitest'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { DEJAVU } from '../testing/fonts.ts'
import { rowsOf, wordShape } from '../testing/silhouettes.ts'
import { fittingSize, leastSize, traceShape, whyNotShape } from './shape.ts'
import { silhouetteOf } from './silhouette.ts'
import { drawWord } from './word.ts'

test('a word can be read in its smallest maze, with its letters and its dot apart', () => {
  const shape = wordShape('Mia')
  const tracing = traceShape(shape, leastSize(shape))
  expect(rowsOf(silhouetteOf(tracing, tracing.inked))).toMatchInlineSnapshot(`
    [
      "...............###...........",
      "...............###...........",
      "####....###..................",
      "####...####..................",
      "#####..####.....##....#####..",
      "#####.#####....###....######.",
      "#####.##.##....###........###",
      "###.####.##....###....#######",
      "###.###..##....###...####.###",
      "###..##..##....###...###..###",
      "###......##....###...########",
      "###......##....###....#######",
    ]
  `)
})

test('a word is squeezed into a size that someone gives, while its letters can be read', () => {
  const [shape, size] = [wordShape('HELLO'), { width: 61, height: 21 }]
  expect(whyNotShape(shape, size)).toBeNull()
  const tracing = traceShape(shape, size)
  expect(rowsOf(silhouetteOf(tracing, tracing.inked))).toMatchInlineSnapshot(`
    [
      "#..##..####..#....##.....###.",
      "#..##..##....#....##....#..##",
      "#####..###...#....##...##...#",
      "##.##..##....#....##...##...#",
      "#..##..#.....#....##....#..##",
      "#..##..####..####.####..####.",
    ]
  `)
  expect(whyNotShape(shape, { width: 51, height: 21 })).toContain('too small')
})

test.each([
  ['Zoe\u0308', 'Zoë'],
  ['  Anna \t Lena\n', 'Anna Lena'],
  ['I ❤️ U', 'I ❤ U'],
])('%j is drawn as %j', (typed, clean) => {
  expect(wordShape(typed)).toEqual(wordShape(clean))
})

test('in text that runs from the right, brackets face the word, and a last emoji stands on the left', () => {
  const leftEdgeOf = (text) => rowsOf(wordShape(text)).map((row) => row.slice(0, 12))
  expect(leftEdgeOf('(ב)')).toEqual(leftEdgeOf('(n)'))
  expect(leftEdgeOf('ב😀')).toEqual(leftEdgeOf('😀n'))
})

test('accents, case, digits and other scripts each draw something of their own', () => {
  const words = ['e', 'é', 'è', 'ễ', 'E', '3', 'Ł', 'L', 'ß', 'ж', 'λ', 'ש', 'م', 'ა', 'ա', '★']
  expect(new Set(words.map((word) => rowsOf(wordShape(word)).join('/'))).size).toBe(words.length)
})

test.each([
  ['Li 小明小', '"小" (U+5C0F), "明" (U+660E) cannot be drawn.'],
  ['小明你好吗', '"你" (U+4F60) and 2 more cannot be drawn.'],
  ['🦊', '"🦊" (U+1F98A) cannot be drawn.'],
  ['a\u001bb\u202e', 'U+001B, U+202E cannot be drawn.'],
  ['x'.repeat(31), 'at most 30 characters, and this has 31'],
  [' ', 'Type a word'],
  ['\u200b', 'Type a word'],
])('%j is refused with the reason', (text, reason) => {
  expect(drawWord(text, DEJAVU)).toEqual({ ok: false, message: expect.stringContaining(reason) })
})

test.each(['W'.repeat(30), 'WWWWWWWWWWWWWWWW a b c d e f g', '.', 'Ǻ'])('%j fits the limits and a maze', (text) => {
  const shape = wordShape(text, { width: 1, height: 9 })
  expect(shape.bits.length).toBeLessThanOrEqual(8192)
  expect(whyNotShape(shape, fittingSize(shape))).toBeNull()
})

test('several words take the lines that suit the maze, and the size that a refusal names will do', () => {
  const [wide, square] = [
    { width: 99, height: 9 },
    { width: 41, height: 41 },
  ]
  const proportions = ({ width, height }) => width / height
  expect(proportions(wordShape('Happy New Year', wide))).toBeGreaterThan(8)
  expect(proportions(wordShape('Happy New Year', square))).toBeLessThan(2)
  for (const room of [wide, square]) {
    const least = leastSize(wordShape('Happy New Year', room))
    expect(whyNotShape(wordShape('Happy New Year', least), least)).toBeNull()
  }
})

test.each([
  ['HELLO', 'top left', 'bottom right'],
  ['שלום', 'top right', 'bottom left'],
  ['HELLO THERE MILES', 'top left', 'bottom right'],
])('the maze in %j leads from its first letter to its last', (text, from, to) => {
  const shape = wordShape(text, { width: 1, height: 1 })
  const size = fittingSize(shape)
  const puzzle = randomPuzzle({ ...size, shape, generator: 'perfect' })
  const third = (at, side, names) => names[Math.floor((3 * at) / side)]
  const place = ({ x, y }) =>
    `${y < size.height / 2 ? 'top' : 'bottom'} ${third(x, size.width, ['left', 'middle', 'right'])}`
  expect([place(puzzle.getExplorerPosition()), place(puzzle.getGoal())]).toEqual([from, to])
  expect(puzzle.solve()).not.toBeNull()
})
