import { expect, test } from 'vitest'
import { nameMark, symbolNamed } from './mark-names.ts'

test.each([
  ['#000000', 'black'],
  ['#282828', 'black'],
  ['#808080', 'grey'],
  ['#d3d3d3', 'light grey'],
  ['#edf0fc', 'white'],
  ['#ff0000', 'red'],
  ['#ff0001', 'red'],
  ['#d45f55', 'red'],
  ['#ffc0cb', 'pink'],
  ['#ffa500', 'orange'],
  ['#8b4513', 'brown'],
  ['#dceb71', 'yellow'],
  ['#00ab1c', 'green'],
  ['#008000', 'green'],
  ['#004000', 'dark green'],
  ['#00ffff', 'cyan'],
  ['#0000ff', 'blue'],
  ['#a0c8ff', 'light blue'],
  ['#800080', 'purple'],
])('the colour %s is called %s', (color, name) => {
  expect(nameMark(color)).toBe(name)
})

test('a symbol that cannot be seen is named, and a letter is itself', () => {
  expect([' ', '\u200b', '\u001b', '\u202e', '\u0301', 'W', '🧱'].map(nameMark)).toEqual([
    'space',
    'U+200B',
    'U+001B',
    'U+202E',
    'U+0301',
    'W',
    '🧱',
  ])
  expect(symbolNamed('no break space')).toBe('\u00a0')
})
