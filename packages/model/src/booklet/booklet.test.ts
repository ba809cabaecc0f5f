import { expect, test } from 'vitest'
import { readMazeLink } from '../formats/link/maze-link.ts'
import { toText } from '../formats/text.ts'
import { DEJAVU, FREDOKA } from '../testing/fonts.ts'
import { misprintsIn, partOf, readMaze, readPdf, scanCode } from '../testing/paper.ts'
import { writeBooklet } from './booklet.ts'
import { carveMazes } from './mazes.ts'
import { USUAL_ORDER } from './order.ts'

const BASE = 'https://mazes.primary-school.example/games/'
const PRESS = { font: FREDOKA, titleFonts: [FREDOKA, DEJAVU], base: BASE }
const orderOf = (changes) => ({ ...USUAL_ORDER, seed: 5, ...changes })
const pagesOf = async (order, press) => readPdf((await writeBooklet(order, { ...PRESS, ...press })).pdf)

test.each([
  [{ count: 2, perPage: 1, paper: 'letter', easiest: 'expert', hardest: 'expert' }, [1, 1]],
  [{ count: 2, perPage: 2, paper: 'a4', easiest: 'starter', hardest: 'expert' }, [1, 2]],
  [{ count: 4, perPage: 4, paper: 'letter', easiest: 'hard', hardest: 'hard' }, [2, 2]],
  [{ count: 4, perPage: 4, paper: 'a4', shapes: ['heart', 'star', 'cat', 'fish'] }, [2, 2]],
])("with %j, each maze's QR code holds it, and its walls are drawn wide enough for a pencil", async (changes, grid) => {
  const order = orderOf(changes)
  const [, ...pages] = await pagesOf(order)
  for (const [place, { puzzle }] of carveMazes(order).entries()) {
    const picture = partOf(pages[Math.floor(place / order.perPage)].picture, place % order.perPage, ...grid)
    const link = scanCode(picture)
    expect(link).toContain(`${BASE}maze#`)
    expect(readMazeLink(link).title).toBe(`Maze ${place + 1}`)
    expect(toText(readMazeLink(link).puzzle)).toBe(toText(puzzle))
    const { inked, trail, corridor } = readMaze(picture, puzzle)
    expect(misprintsIn(inked, puzzle)).toEqual([])
    expect(trail).toEqual([])
    expect(corridor).toBeGreaterThanOrEqual(4)
  }
})

test("the answer has its maze's walls, and its trail and no other", async () => {
  const order = orderOf({ count: 1, hardest: 'medium' })
  const [{ puzzle }] = carveMazes(order)
  const { inked, trail } = readMaze((await pagesOf(order))[2].picture, puzzle)
  expect(misprintsIn(inked, puzzle)).toEqual([])
  const between = puzzle.clone().solve().positions().slice(1, -1)
  const named = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort()
  expect(named(trail)).toEqual(named(between))
})

test('a title page comes first, and each maze names the page of its answer', async () => {
  const shares = []
  const order = orderOf({ count: 13, perPage: 4, paper: 'letter', title: 'Лабиринты', hardest: 'easy' })
  const pages = await pagesOf(order, { base: null, onProgress: (share) => shares.push(share) })
  expect(pages.map(({ size }) => size)).toEqual(Array(7).fill([216, 279]))
  expect(pages[0].text).toMatch(/Лабиринты\s+13 easy mazes/)
  expect(pages[0].text).not.toContain('Scan')
  expect(pages[3].text).toMatch(/Page 4.*Maze 12.*Answer on page 6/s)
  expect(pages[4].text).toMatch(/Page 5.*Maze 13.*Answer on page 7/s)
  expect(pages[6].text).toMatch(/Answers.*Page 7.*Maze 13/s)
  expect(scanCode(pages[4].picture)).toBeNull()
  expect(shares).toEqual(Array.from({ length: 39 }, (_, done) => (done + 1) / 39))
})

test('a title that the fonts cannot draw makes no booklet', async () => {
  expect(await writeBooklet(orderOf({ title: 'A 迷' }), PRESS)).toEqual({ ok: false, missing: ['迷'] })
})
