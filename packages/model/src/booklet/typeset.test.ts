import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytesOf, DEJAVU, FREDOKA } from '../testing/fonts.ts'
import { fitTitle, TITLE_SPACE } from './title-lines.ts'
import { missingFrom, readFont, typeset } from './typeset.ts'

const FONTS = [FREDOKA, DEJAVU]

/** The characters of the glyphs on each line, from left to right. */
function fromLeft(title) {
  const glyphsOf = ({ font, text }) => font.layout(text).glyphs.flatMap(({ codePoints }) => codePoints)
  return typeset(title, FONTS).lines.map((runs) => String.fromCodePoint(...runs.flatMap(glyphsOf)))
}

const backwards = (text) => [...text].reverse().join('')

test.each([
  'Zoë, Łukasz và Việt',
  'Λαβύρινθοι',
  'Лабіринти',
  'Լաբիրինթոս',
  'ლაბირინთი',
  'מבוכים',
  'متاهات',
  'پیچ‌ها',
  'I ❤️ ★',
])('our fonts draw %s', (title) => expect(missingFrom(FONTS, title)).toEqual([]))

test('characters that no font has are named', () => {
  expect(missingFrom(FONTS, 'Mei 迷宫')).toEqual(['迷', '宫'])
})

test('a title keeps to one font if one has all of it', () => {
  const fontsOf = (title) =>
    new Set(typeset(title, FONTS).lines.flatMap((runs) => runs.map(({ font }) => font.familyName)))
  expect([fontsOf('Zoë'), fontsOf('Zoë и я')]).toEqual([new Set([FREDOKA.familyName]), new Set([DEJAVU.familyName])])
})

test('Hebrew runs from the right, round Latin and numbers that run from the left, and its brackets face inwards', () => {
  expect(fromLeft('של (Al) 12!')).toEqual([`!12 (Al) ${backwards('של')}`])
  expect(fromLeft('של 😀 (2)!')).toEqual([`!(2) 😀 ${backwards('של')}`])
  expect(fromLeft('Al: גן ים')).toEqual([`Al: ${backwards('גן ים')}`])
})

test('Arabic is joined, and its digits keep their order', () => {
  const [[digits, word]] = typeset('ببب ١٢٣', FONTS).lines
  expect(DEJAVU.layout(word.text).glyphs.map(({ name }) => name)).toEqual(['space', 'uniFE90', 'uniFE92', 'uniFE91'])
  expect(DEJAVU.layout(digits.text).glyphs.map(({ name }) => name)).toEqual(['uni0661', 'uni0662', 'uni0663'])
})

test('a long title from the right begins on the first line', () => {
  expect(fromLeft('ראשון שני שלישי רביעי')[0].endsWith(backwards('ראשון'))).toBe(true)
})

test('any title fits its space, and loses nothing but the spaces where it breaks', () => {
  const titles = fc.string({ unit: fc.constantFrom(...'Wi  迷。(ไ้', '🐭'), minLength: 1, maxLength: 200, size: 'max' })
  const property = fc.property(titles, (title) => {
    const { size, lines } = fitTitle(title, ({ start, end }) => end - start)
    const texts = lines.map(({ start, end }) => title.slice(start, end))
    expect(texts.join('').replaceAll(' ', '')).toBe(title.replaceAll(' ', ''))
    expect(Math.max(...texts.map(({ length }) => length)) * size).toBeLessThanOrEqual(TITLE_SPACE.width)
    expect(lines.length * size).toBeLessThan(TITLE_SPACE.height)
    expect(size).toBeGreaterThan(3)
  })
  fc.assert(property)
})

test('what is not a whole font, or is one that a PDF cannot hold, is not read', () => {
  const cutShort = bytesOf('dejavu-fonts-ttf/ttf/DejaVuSans.ttf').subarray(0, 90_000)
  const woff2 = bytesOf('@fontsource/fredoka/files/fredoka-latin-600-normal.woff2')
  for (const bytes of [new Uint8Array(), new TextEncoder().encode('OTTO and then nothing'), cutShort, woff2]) {
    expect(readFont(bytes, 'Лабиринты')).toBeNull()
  }
})
