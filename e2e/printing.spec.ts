import { readFile } from 'node:fs/promises'
import { END_LOOKS, INK } from '@mazemates/model/formats/export/svg-parts'
import { readMazeLink, writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { parseText } from '@mazemates/model/formats/text'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import {
  extentOf,
  misprintsIn,
  type PrintedPage,
  partOf,
  readMaze,
  readPdf,
  scanCode,
} from '@mazemates/model/testing/paper'
import type { Download, Page } from '@playwright/test'
import { expect } from './support/fixtures.ts'
import { startRace, tapKeys, test, whenRacing } from './support/race.ts'
import { button, enter, expectAccessible, joinAs, openTab } from './support/room.ts'

/** What the browser's own Print gives. */
async function printed(page: Page, landscape = false): Promise<PrintedPage[]> {
  return readPdf(await page.pdf({ format: 'A4', landscape }))
}

/** The code that answers Print arrives a moment after the maze is on screen. */
async function whenPrintable(page: Page): Promise<void> {
  const makesSheet = () => {
    dispatchEvent(new Event('beforeprint'))
    return document.querySelector('.print-sheet') !== null
  }
  await page.waitForFunction(makesSheet)
}

async function makePdf(page: Page): Promise<PrintedPage[]> {
  const download = page.waitForEvent('download')
  await button(page, /^Make (PDF|another)$/).click()
  return readPdf(await readFile(await (await download).path()))
}

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Print a booklet' })

test("the browser's Print gives the maze on one page, from any tab and either way up", async ({ server, page }) => {
  const { links } = await server.createRoom()
  const builder = await joinAs(links.host, 'Builder')
  const puzzle = randomPuzzle({ width: 20, height: 16, generator: 'perfect', seed: 3 })
  await builder.import(puzzle, '迷宫'.repeat(30))
  builder.close()
  await enter(page, links.play)
  await whenPrintable(page)
  for (const [tab, landscape] of [
    ['Build', false],
    ['Race', true],
    ['Watch', true],
  ] as const) {
    await openTab(page, tab)
    const pages = await printed(page, landscape)
    expect(pages).toHaveLength(1)
    const [{ picture, text }] = pages
    expect(text).toContain('Find a way from S to G.')
    expect(text).not.toContain('Invite')
    expect(misprintsIn(readMaze(picture, puzzle).inked, puzzle)).toEqual([])
  }
  await page.emulateMedia({ media: 'print' })
  const title = page.locator('.sheet-title')
  await expect(title).toHaveText('迷宫'.repeat(30))
  expect(await title.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0)
})

test("the browser's Print does not lay out a maze that is far too fine for a page", async ({ server, page }) => {
  const { links } = await server.createRoom()
  const builder = await joinAs(links.host, 'Builder')
  await builder.import(randomPuzzle({ width: 513, height: 513, generator: 'perfect', seed: 3 }))
  builder.close()
  await enter(page, links.play)
  await whenPrintable(page)
  await expect(page.locator('.print-sheet')).toContainText('This maze is too fine for one page.')
})

test('a maze in fog is printed only once the race is over', async ({ page, raceRoom }) => {
  const rows = ['S..', '##.', 'G..']
  await raceRoom(rows, { fog: true })
  await startRace(page)
  await whenPrintable(page)
  for (const tab of ['Build', 'Race'] as const) {
    await openTab(page, tab)
    const [{ text, picture }] = await printed(page)
    expect(text).toContain('This maze is still hidden.')
    expect(extentOf(picture, END_LOOKS.start.color).right).toBe(0)
  }
  await tapKeys(page, 'EESSWW')
  await expect.poll(async () => (await printed(page))[0].text).toContain('Find a way')
  const puzzle = parseText(rows.join('\n'))
  expect(misprintsIn(readMaze((await printed(page))[0].picture, puzzle).inked, puzzle)).toEqual([])
})

test("a friend's challenge in fog is not printed before it is run, or while", async ({ server, page }) => {
  const run = { fog: true, moves: [200, 400].map((at) => ({ move: 'EAST' as const, at })) }
  await page.goto(writeMazeLink(`${server.url}/`, { puzzle: parseText('S.G'), run }).link)
  await whenPrintable(page)
  expect((await printed(page))[0].text).toContain('This maze is still hidden.')
  await button(page, 'Start').click()
  await whenRacing(page)
  expect((await printed(page))[0].text).toContain('This maze is still hidden.')
})

test('a booklet has no QR codes where no phone could use them, can be cancelled, and refuses what it cannot print', async ({
  server,
  page,
}) => {
  await page.goto(server.url)
  await button(page, 'Booklets').click()
  const dialog = dialogOf(page)
  await expect(dialog).toContainText('There will be no QR codes, since a phone cannot reach this server')
  await expectAccessible(page)

  await dialog.getByLabel('Mazes', { exact: true }).fill('201')
  await button(page, 'Make PDF').click()
  await expect(dialog.getByRole('alert')).toHaveText('A booklet has 1 to 200 mazes.')

  await dialog.getByLabel('Mazes', { exact: true }).fill('200')
  await dialog.getByLabel('Easiest').selectOption('Expert')
  const started = page.waitForEvent('worker')
  await button(page, 'Make PDF').click()
  const stopped = (await started).waitForEvent('close')
  await expect(dialog.getByRole('progressbar')).not.toHaveJSProperty('value', 0)
  await button(page, 'Cancel').click()
  await stopped

  await dialog.getByLabel('Mazes', { exact: true }).fill('1')
  await dialog.getByLabel('Title').fill('No such letter: \u{3ffd0}')
  await button(page, 'Make PDF').click()
  await expect(dialog.getByRole('alert')).toContainText('(U+3FFD0). Change the title.')

  await dialog.getByLabel('Title').fill('Λαβύρινθοι')
  const [cover, maze] = await makePdf(page)
  expect(cover.text).toMatch(/Λαβύρινθοι\s+1 expert maze/)
  expect(scanCode(maze.picture)).toBeNull()

  // The browser draws a script that our fonts lack. Whether it has a font for Chinese depends on the machine.
  const downloads: Download[] = []
  page.on('download', (download) => downloads.push(download))
  await dialog.getByLabel('Title').fill('迷宫'.repeat(100))
  await button(page, 'Make PDF').click()
  const outcome = dialog.getByText(/^Saved|has no font for "迷" \(U\+8FF7\)/)
  if ((await outcome.innerText()).startsWith('Saved')) {
    await expect.poll(() => downloads).toHaveLength(1)
    const [{ picture }] = await readPdf(await readFile(await downloads[0].path()))
    const { left, right } = extentOf(partOf(picture, 0, 1, 4), INK)
    expect((right - left) / picture.width).toBeGreaterThan(0.7)
    expect((right - left) / picture.width).toBeLessThan(0.8)
  }
})

test.describe('with a public address', () => {
  test.use({ serverOptions: { flags: ['--public-url', 'https://mazes.example/'] } })

  test("a booklet's QR code opens the maze that is drawn beside it", async ({ server, page }) => {
    const onThisServer = (link: string) => link.replace('https://mazes.example', server.url)
    await enter(page, onThisServer((await server.createRoom()).links.host))
    await openTab(page, 'Build')
    await button(page, 'Export').click()
    await page.getByRole('menuitem', { name: 'Booklet' }).click()
    const dialog = dialogOf(page)
    await dialog.getByLabel('Mazes', { exact: true }).fill('1')
    await dialog.getByLabel('Shape').selectOption('Heart')
    await dialog.getByText('A4').click()
    const pages = await makePdf(page)
    expect(pages.map(({ size }) => size)).toEqual(Array(3).fill([210, 297]))
    const link = scanCode(pages[1].picture) ?? ''
    expect(link).toContain('https://mazes.example/maze#')
    const linked = readMazeLink(link)
    if (!linked.ok) throw new Error(linked.message)
    expect(misprintsIn(readMaze(pages[1].picture, linked.puzzle).inked, linked.puzzle)).toEqual([])

    await page.goto(onThisServer(link))
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Maze 1')
    await whenPrintable(page)
    expect(misprintsIn(readMaze((await printed(page))[0].picture, linked.puzzle).inked, linked.puzzle)).toEqual([])
  })
})
