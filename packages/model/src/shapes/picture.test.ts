import { expect, test } from 'vitest'
import { rowsOf } from '../testing/silhouettes.ts'
import { drawPicture } from './picture.ts'

const BLACK = [0, 0, 0, 255]
const WHITE = [255, 255, 255, 255]
const CLEAR = [0, 0, 0, 0]
const ARROW = ['..#..', '.###.', '#####', '..#..']

function picture(width, height, colorAt) {
  const data = new Uint8Array(4 * width * height)
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(colorAt(pixel % width, Math.floor(pixel / width)), 4 * pixel)
  return { width, height, data }
}

/** The rows of the picture's silhouette, or the refusal's message. */
function read(pixels) {
  const drawn = drawPicture(pixels)
  return drawn.ok ? rowsOf(drawn.shape) : drawn.message
}

const isArrow = (x, y) => ARROW[y - 2]?.[x - 3] === '#'

test.each([
  ['black on white', BLACK, WHITE],
  ['white on black', WHITE, BLACK],
  ['black on nothing', BLACK, CLEAR],
  ['white on nothing', WHITE, CLEAR],
  ['yellow on white', [255, 220, 0, 255], WHITE],
  ['pencil on grey paper', [150, 150, 150, 255], [200, 200, 190, 255]],
  ['black on blue', BLACK, [40, 80, 200, 255]],
])('an arrow in %s is the arrow, without its margins', (_, ink, paper) => {
  expect(read(picture(12, 9, (x, y) => (isArrow(x, y) ? ink : paper)))).toEqual(ARROW)
})

test('white in a cut-out is a hole, and a thin dark frame is no background', () => {
  const inRing = (x, y) => Math.max(Math.abs(x - 2), Math.abs(y - 2))
  expect(read(picture(5, 5, (x, y) => [WHITE, BLACK, CLEAR][inRing(x, y)]))).toEqual(['###', '#.#', '###'])
  const framed = read(picture(30, 30, (x, y) => (x % 29 === 0 || y % 29 === 0 ? BLACK : WHITE)))
  expect(framed[1]).toBe(`#${'.'.repeat(28)}#`)
})

test('a frame does not turn a big dark subject into the background', () => {
  const isDark = (x, y) => Math.min(x, y, 49 - x, 49 - y) < 2 || Math.min(x, y, 49 - x, 49 - y) >= 10
  const rows = read(picture(50, 50, (x, y) => (isDark(x, y) ? BLACK : WHITE)))
  expect(rows[25]).toBe(`##${'.'.repeat(8)}${'#'.repeat(30)}${'.'.repeat(8)}##`)
})

test.each([
  ['a thin outline is filled', 1, '#'.repeat(81)],
  ['a thick ring keeps its hole', 5, `#####${'.'.repeat(71)}#####`],
])('%s', (_, thickness, middleRow) => {
  const isLine = (fromMiddle) => fromMiddle <= 40 && fromMiddle > 40 - thickness
  const rows = read(picture(99, 99, (x, y) => (isLine(Math.max(Math.abs(x - 49), Math.abs(y - 49))) ? BLACK : WHITE)))
  expect(rows[40]).toBe(middleRow)
})

test('specks are left out, but a small piece is kept', () => {
  const isInked = (x, y) => (y >= 10 && y < 30 && x >= 10 && x < 30) || (y >= 10 && y < 13 && x >= 32 && x < 35)
  const rows = read(picture(50, 50, (x, y) => (isInked(x, y) || (x % 7 === 1 && y % 45 === 1) ? BLACK : WHITE)))
  expect([rows.length, rows[0]]).toEqual([20, `${'#'.repeat(20)}..###`])
})

test.each([
  ['all white', picture(9, 9, () => WHITE), 'all one shade'],
  ['all black', picture(9, 9, () => BLACK), 'all one shade'],
  ['all transparent', picture(9, 9, () => CLEAR), 'all one shade'],
  ['faintly grained', picture(9, 9, (x) => [250 - x, 250, 250, 255]), 'all one shade'],
])('a picture that is %s is refused with the reason', (_, pixels, reason) => {
  expect(read(pixels)).toContain(reason)
})
