import { parseText } from '@mazemates/model/formats/text'
import { TORCH_REACH } from '@mazemates/model/rounds/lights-out/lights'
import type { Room } from '@mazemates/sdk/room'
import type { Page } from '@playwright/test'
import {
  boardCamera,
  boardOf,
  cellColor,
  cellPoint,
  clickCell,
  forceRenderer,
  type Photograph,
  photograph,
  readBoard,
  whenStill,
} from './support/board.ts'
import { test as base, expect } from './support/fixtures.ts'
import { button, enter, joinAs } from './support/room.ts'

// No start and no goal, so nothing stands on the cells.
const ROWS = [
  '.#.#.#.#.#.#.', //
  '.....#...#...',
  '##.#.#.#.###.',
  '...#...#.....',
  '.###########.',
  '#############',
  '#.#.#.#.#.###',
]
const RATIOS = [1.25, 2.625, 0.8]

/** `friend` has put `ROWS` in a room, and `link` leads there. */
const test = base.extend<{ link: string; friend: Room }>({
  link: async ({ server }, use) => use((await server.createRoom()).links.host),
  friend: [
    async ({ link }, use) => {
      const friend = await joinAs(link, 'Finn')
      expect(await friend.import(parseText(ROWS.join('\n')))).toMatchObject({ ok: true })
      await use(friend)
      friend.close()
    },
    { auto: true },
  ],
})

async function loseContext(page: Page) {
  return boardOf(page)
    .locator('.board-face canvas')
    .evaluateHandle(async (canvas: HTMLCanvasElement) => {
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
      extension.loseContext()
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve, { once: true }))
      return extension
    })
}

/** As when a window moves to another screen. Returns a way to take screenshots, as Playwright's own undoes the change. */
async function changeRatio(page: Page, ratio: number) {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setDeviceMetricsOverride', {
    // Leaves the board 960 px, a whole number of pixels at each ratio. Emulation, unlike a screen, stretches any other.
    width: 1310,
    height: 760,
    deviceScaleFactor: ratio,
    mobile: false,
  })
  // Under emulation, Chromium looks at media queries again only when some other feature changes too.
  await page.emulateMedia({ contrast: 'more' })
  await page.emulateMedia({ contrast: null })
  await expect.poll(async () => (await boardCamera(page)).ratio).toBeCloseTo(ratio)
  return async () => Buffer.from((await session.send('Page.captureScreenshot')).data, 'base64')
}

/** The stretches of one colour along the first row, from its second cell to its last but one. */
function stretches({ colorAt, scale, width }: Photograph) {
  const found: { color: string; pixels: number }[] = []
  for (let x = Math.floor(scale / 2); x < (width - 0.5) * scale; x++) {
    const color = colorAt(x, scale / 4)
    if (found.at(-1)?.color === color) found.at(-1).pixels++
    else found.push({ color, pixels: 1 })
  }
  return found.slice(1, -1)
}

for (const renderer of ['webgl', 'canvas'] as const) {
  test.describe(`with the ${renderer} renderer`, () => {
    test.beforeEach(async ({ page, link }) => {
      await forceRenderer(page, renderer)
      await enter(page, link)
      await expect(boardOf(page)).toHaveAttribute('data-renderer', renderer)
    })

    test('hedges and tiles stay equal, with no blurred edge, as the pixel ratio changes', async ({ page }) => {
      // Build would draw its grid over the edges.
      await page.getByRole('tab', { name: 'Watch' }).click()
      for (const ratio of RATIOS) {
        const photo = await photograph(page, await changeRatio(page, ratio))
        const [ground, hedge, , tile] = stretches(photo)
        expect([hedge.color, tile.color]).toEqual(['hedge', 'path'])
        expect(hedge.pixels / photo.scale).toBeCloseTo(0.56, 1)
        expect(stretches(photo)).toEqual(Array(6).fill([ground, hedge, ground, tile]).flat().slice(0, -1))
      }
    })

    test('a click lands on the cell under the pointer as the pixel ratio changes', async ({ page, friend }) => {
      const corners = [
        { x: 0.04, y: 0.04 },
        { x: 0.96, y: 0.96 },
        { x: 0.04, y: 0.96 },
      ]
      await button(page, 'Clear').click()
      for (const [at, ratio] of RATIOS.entries()) {
        const cell = { x: 2 + 4 * at, y: 5 }
        await changeRatio(page, ratio)
        await clickCell(page, cell, corners[at])
        await expect.poll(() => friend.puzzle.canEnter(cell)).toBe(true)
      }
      expect(friend.puzzle.maze.count('OPEN')).toBe(ROWS.join('').replaceAll('#', '').length + RATIOS.length)
    })

    test('a still board draws no frames, and the page asks for none', async ({ page, friend }) => {
      await friend.edit({ tool: 'clear', cells: [{ x: 12, y: 6 }] })
      await expect.poll(() => cellColor(page, { x: 12, y: 6 })).toBe('path')
      await whenStill(page)
      const framesAskedFor = () =>
        page.evaluate(async () => {
          const request = window.requestAnimationFrame
          let asked = 0
          window.requestAnimationFrame = (callback) => {
            asked++
            return request(callback)
          }
          for (let frame = 0; frame < 30; frame++) await new Promise(request)
          window.requestAnimationFrame = request
          return asked
        })
      await expect.poll(framesAskedFor).toBe(0)
      const frames = await boardOf(page).getAttribute('data-frames')
      await framesAskedFor()
      expect(await boardOf(page).getAttribute('data-frames')).toBe(frames)
    })

    test('the last cell of the largest maze can be zoomed in on', async ({ page, friend }) => {
      const last = { x: 2047, y: 2047 }
      await friend.reset({ width: 2048, height: 2048 })
      await friend.edit({ tool: 'clear', cells: [{ x: 2046, y: 2046 }] })
      await expect.poll(async () => (await boardCamera(page)).width).toBe(2048)
      await expect(async () => {
        await whenStill(page)
        const { x, y } = await cellPoint(page, last)
        await page.mouse.move(x, y)
        for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -120)
        expect((await boardCamera(page)).scale).toBeGreaterThan(20)
      }).toPass({ intervals: [0], timeout: 60_000 })
      await page.mouse.move(0, 0)
      expect(await cellColor(page, { x: 2046, y: 2046 })).toBe('path')
      expect(await cellColor(page, last)).toBe('hedge')
    })
  })
}

test('the maze comes back whole each time that the WebGL context is lost', async ({ page, link, friend }) => {
  await forceRenderer(page, 'webgl')
  await enter(page, link)
  expect(await readBoard(page)).toEqual(ROWS)
  for (const [cell, lastRow] of [
    [{ x: 11, y: 6 }, '#.#.#.#.#.#.#'],
    [{ x: 12, y: 6 }, '#.#.#.#.#.#..'],
  ] as const) {
    const edited = friend.edit({ tool: 'clear', cells: [cell] })
    const context = await loseContext(page)
    await context.evaluate((extension) => extension.restoreContext())
    await edited
    await expect.poll(() => readBoard(page)).toEqual([...ROWS.slice(0, -1), lastRow])
  }
  await expect(boardOf(page)).toHaveAttribute('data-renderer', 'webgl')
})

test('when a lost context never comes back, the canvas renderer takes over', async ({ page, link }) => {
  await forceRenderer(page, 'webgl')
  await enter(page, link)
  await whenStill(page)
  await loseContext(page)
  await expect(boardOf(page)).toHaveAttribute('data-renderer', 'canvas')
  await expect.poll(() => readBoard(page)).toEqual(ROWS)
})

test('a browser with no WebGL still plays', async ({ page, link, friend }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null
    }
  })
  await enter(page, link)
  expect(await readBoard(page)).toEqual(ROWS)
  await page.getByRole('button', { name: 'Place Goal' }).click()
  await clickCell(page, { x: 12, y: 0 })
  await expect.poll(() => friend.puzzle.getGoal()).toEqual({ x: 12, y: 0 })
  await page.mouse.move(0, 0)
  await expect.poll(() => cellColor(page, { x: 12, y: 0 }, { x: 0.5, y: 0.5 })).toBe('goal')
})

test('in the dark only what is near the torch shows, and the star', async ({ page, link, friend }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await enter(page, link)
  await page.getByRole('tab', { name: 'Race' }).click()
  expect(await friend.race.start({ kind: 'lights-out' })).toMatchObject({ ok: true })
  await friend.until(() => friend.phase === 'racing')
  const { round } = friend.race
  const me = friend.state.seats.find(({ id, bot }) => !bot && id !== friend.me.id)
  const torch = friend.state.explorers.get(me.id).position
  const star = round.maze.puzzle.getGoal()
  const isFar = (cell, from, cells) => Math.hypot(cell.x - from.x, cell.y - from.y) > cells
  await expect(async () => {
    const { colorOf, width, height } = await photograph(page)
    const inner = Array.from({ length: width * height }, (_, at) => round.maze.puzzle.maze.positionOf(at)).filter(
      ({ x, y }) => x > 0 && y > 0 && x < width - 1 && y < height - 1,
    )
    const far = inner.filter((cell) => isFar(cell, torch, TORCH_REACH + 2) && isFar(cell, star, 2))
    expect(new Set(far.map((cell) => colorOf(cell)))).toEqual(new Set(['fog']))
    expect(inner.filter((cell) => !isFar(cell, torch, 2)).map((cell) => colorOf(cell))).not.toContain('fog')
    expect(colorOf(star, { x: 0.5, y: 0.5 })).toBe('goal')
  }).toPass({ timeout: 60_000 })
})
