import { expect, test } from 'vitest'
import { shortcutFor } from './shortcuts.ts'

test.each([
  ['QWERTY', 'z', 'KeyZ', 'undo'],
  ['QWERTY with Caps Lock', 'Z', 'KeyZ', 'undo'],
  ['AZERTY', 'z', 'KeyW', 'undo'],
  ['AZERTY', 'w', 'KeyZ', null],
  ['QWERTZ', 'z', 'KeyY', 'undo'],
  ['QWERTZ', 'y', 'KeyZ', 'redo'],
  ['Dvorak', 'z', 'Slash', 'undo'],
  ['Dvorak', ';', 'KeyZ', null],
  ['BÉPO', 'à', 'KeyZ', null],
  ['Russian', 'я', 'KeyZ', 'undo'],
  ['Greek', 'ζ', 'KeyZ', 'undo'],
])('on %s, Ctrl and the key marked %s in the place of %s gives %s', (_layout, key, code, shortcut) => {
  expect(shortcutFor({ key, code, ctrlKey: true })).toBe(shortcut)
})

test('Command does as Ctrl does, and Shift makes it redo', () => {
  expect(shortcutFor({ key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true })).toBe('redo')
})

test("the browser's own shortcuts, and letters typed with AltGr, are left alone", () => {
  expect(shortcutFor({ key: 'c', code: 'KeyC', ctrlKey: true })).toBeNull()
  expect(shortcutFor({ key: '0', code: 'Digit0', ctrlKey: true })).toBeNull()
  expect(shortcutFor({ key: 'z', code: 'KeyZ', ctrlKey: true, altKey: true })).toBeNull()
})

test("a key in a walking place picks no tool, and the tool's digit still does", () => {
  expect(shortcutFor({ key: 'e', code: 'KeyD' })).toBeNull()
  expect(shortcutFor({ key: '"', code: 'Digit3' })).toBe('explorer')
})

test('in another script a tool is picked by the place of its letter', () => {
  expect(shortcutFor({ key: 'а', code: 'KeyF' })).toBe('fill')
})

test('while Terrain is on, a digit is a cost on any layout, and 0 still fits the maze', () => {
  expect(shortcutFor({ key: '"', code: 'Digit3' }, true)).toBe(3)
  expect(shortcutFor({ key: '7', code: 'Numpad7' }, true)).toBe(7)
  expect(shortcutFor({ key: '0', code: 'Digit0' }, true)).toBe('fit')
})
