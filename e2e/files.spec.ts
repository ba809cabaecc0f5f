import { readFile } from 'node:fs/promises'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { parseText } from '@mazemates/model/formats/text'
import type { Page } from '@playwright/test'
import { clickCell, readBoard } from './support/board.ts'
import { press, tabTo } from './support/building.ts'
import { expect, test } from './support/fixtures.ts'
import { button, closeDialog, enter, expectAccessible, messageLine, openTab } from './support/room.ts'

const ROWS = ['#######', '#S..#.#', '#.#.#.#', '#.#..G#', '#######']
// The start's flag and the goal's star may cover any of their cells.
const WALLS = ROWS.map((row) => expect.stringMatching(`^${row.replaceAll('.', '\\.').replace(/[SG]/g, '[^#]')}$`))

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Import a maze' })
const mainBoard = (page: Page) => page.locator('.board:not(dialog *)')
const steps = (page: Page) => dialogOf(page).locator('[data-stat="Fewest steps"]')

async function enterBuild(page: Page, link: string) {
  await enter(page, link)
  await openTab(page, 'Build')
}

async function pick(page: Page, name: string, content: string | Buffer) {
  if (!(await dialogOf(page).isVisible())) await page.getByRole('button', { name: 'Import' }).click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose a file' }).click()
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) })
}

function paste(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, text)
}

function drop(page: Page, text: string) {
  return page.evaluate((content) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([content], 'dropped.txt'))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
  }, text)
}

async function replaceMaze(page: Page) {
  await page.getByRole('button', { name: 'Replace the maze' }).click()
  await expect(dialogOf(page)).toBeHidden()
}

async function exportAs(page: Page, format: string) {
  await page.getByRole('button', { name: 'Export' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('menuitem', { name: format }).click()
  const file = await download
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) }
}

test('a chosen file is previewed, reaches everyone, and a spectator can export it', async ({
  server,
  page,
  openDesktop,
}) => {
  const { links } = await server.createRoom()
  await enterBuild(page, links.host)
  const spectator = await openDesktop()
  await enterBuild(spectator, links.watch)

  await pick(page, 'maze.txt', `Title: <b>Friday</b>\r\n${ROWS.join('\r\n')}`)
  await expect(steps(page)).toHaveText('6')
  expect(await readBoard(dialogOf(page).locator('.board'))).toEqual(WALLS)
  await expectAccessible(page)
  await replaceMaze(page)
  await expect.poll(() => readBoard(mainBoard(spectator))).toEqual(WALLS)

  const { name, content } = await exportAs(spectator, 'TXT')
  expect([name, String(content)]).toEqual(['b-friday-b.txt', `Title: <b>Friday</b>\n${ROWS.join('\n')}\n`])
  await drop(spectator, 'S.G')
  await expect(spectator.getByTestId('message')).toContainText(/spectator|watch/i)
  await expect(dialogOf(spectator)).toBeHidden()
})

test('a pasted matrix asks for its wall and its ends', async ({ server, page }) => {
  await enterBuild(page, (await server.createRoom()).links.host)
  await paste(page, '0,0,0\n1,1,0\n0,0,0')
  await expect(page.getByRole('button', { name: '1 is the wall' })).toBeFocused()
  await expect(page.getByRole('button', { name: 'Replace the maze' })).toBeHidden()
  await expectAccessible(page)
  await page.getByRole('button', { name: '1 is the wall' }).click()
  const preview = dialogOf(page).locator('.board')
  await expect(dialogOf(page)).toContainText('It has no start and no goal.')
  await clickCell(preview, { x: 0, y: 1 })
  await expect(dialogOf(page)).toContainText('That is a wall.')
  await clickCell(preview, { x: 0, y: 0 })
  await clickCell(preview, { x: 0, y: 2 })
  await expect(steps(page)).toHaveText('6')
  await replaceMaze(page)
  expect(String((await exportAs(page, 'TXT')).content)).toBe('S..\n##.\nG..\n')
})

test('a grid whose 2 and 3 could be ends is asked about, and its costs reach the room', async ({ server, page }) => {
  await enterBuild(page, (await server.createRoom()).links.host)
  await paste(page, '2,1,1\n1,#,1\n3,1,3')
  await button(page, 'Digits are costs').click()
  await expect(page.getByRole('switch', { name: 'Digits are costs' })).toBeChecked()
  await button(page, 'Place them for me').click()
  await expect(dialogOf(page).locator('[data-stat="Lowest cost"]')).toHaveText('6')
  await expectAccessible(page)
  await replaceMaze(page)
  const file = 'Digits are costs\nStart costs 2\nGoal costs 3\nS..\n.#.\n3.G\n'
  expect(String((await exportAs(page, 'TXT')).content)).toBe(file)
})

test('a maze is imported, given its ends and exported by keyboard alone', async ({ server, page }) => {
  await enterBuild(page, (await server.createRoom()).links.host)
  await tabTo(page.getByRole('button', { name: 'Import' }))
  await press(page, 'Enter')
  await expect(page.getByRole('button', { name: 'Choose a file' })).toBeFocused()
  await tabTo(page.getByLabel('Or paste or type a maze'))
  await page.keyboard.type('#####\n#...#\n#.#.#\n#####')
  await press(page, 'Tab Enter')
  const replace = page.getByRole('button', { name: 'Replace the maze' })
  await expect(replace).toBeFocused()

  await tabTo(page.getByRole('application', { name: 'Preview cursor' }), 'Shift+Tab')
  await press(page, 'Space')
  await expect(dialogOf(page)).toContainText('That is a wall.')
  await press(page, 'ArrowRight ArrowDown ArrowDown Space')
  await expect(dialogOf(page)).toContainText('(1, 2) start')
  await expectAccessible(page)
  await tabTo(page.getByRole('button', { name: 'Place it for me' }))
  await press(page, 'Enter')
  await expect(steps(page)).toHaveText('4')
  await tabTo(replace)
  await press(page, 'Enter')
  await expect(messageLine(page)).toContainText('You imported a maze.')

  await tabTo(page.getByRole('button', { name: 'Export' }))
  await press(page, 'Enter')
  await tabTo(page.getByRole('menuitem', { name: 'TXT' }), 'ArrowDown')
  const download = page.waitForEvent('download')
  await press(page, 'Enter')
  expect(await readFile(await (await download).path(), 'utf8')).toBe('#####\n#...#\n#S#G#\n#####\n')
})

test('a maze that is dropped on another tab is shown in Build', async ({ server, page }) => {
  await enter(page, (await server.createRoom()).links.host)
  await openTab(page, 'Race')
  await drop(page, 'S.G')
  await replaceMaze(page)
  await expect(page.getByTestId('verdict')).toHaveText('Solvable in 2 steps')
})

test('a bad file names its line and leaves the room as it was, and an exported PNG comes back', async ({
  server,
  page,
}) => {
  await enterBuild(page, (await server.createRoom()).links.host)
  const before = String((await exportAs(page, 'TXT')).content)
  const picture = await exportAs(page, 'PNG')

  await drop(page, 'S..\n.?.\n..G')
  await expect(dialogOf(page).getByRole('alert')).toContainText('Line 2: "?" in column 2')
  await button(page, 'Another file').click()
  await pick(page, 'huge.txt', Buffer.alloc(17_000_000, '#'))
  await expect(dialogOf(page).getByRole('alert')).toContainText('over the limit of 16 MB')
  await page.keyboard.press('Escape')
  expect(String((await exportAs(page, 'TXT')).content)).toBe(before)

  await drop(page, 'S.G')
  await replaceMaze(page)
  await pick(page, picture.name, picture.content)
  await replaceMaze(page)
  expect(String((await exportAs(page, 'TXT')).content)).toBe(before)
})

test('printing gives one page with only the maze, and its solution when asked', async ({ server, page }) => {
  // Nobody could close the browser's own dialog.
  await page.addInitScript(() => {
    window.print = () => console.log('printing')
  })
  await enterBuild(page, (await server.createRoom()).links.host)
  for (const [name, trails] of [
    ['Print', 0],
    ['Print with solution', 1],
  ] as const) {
    await page.getByRole('button', { name: 'Export' }).click()
    const printing = page.waitForEvent('console', (line) => line.text() === 'printing')
    await page.getByRole('menuitem', { name, exact: true }).click()
    await printing
    await page.emulateMedia({ media: 'print' })
    await expect(page.locator('.print-sheet')).toBeVisible()
    await expect(page.locator('.print-sheet polyline')).toHaveCount(trails)
    await expect(mainBoard(page)).toBeHidden()
    expect(String(await page.pdf({ format: 'Letter' })).match(/\/Type \/Page\b/g)).toHaveLength(1)
    await page.emulateMedia({ media: 'screen' })
  }
})

test('a maze that is too fine for one page is printed only after a warning', async ({ server, page }) => {
  await page.addInitScript(() => {
    window.print = () => {}
  })
  await enterBuild(page, (await server.createRoom()).links.host)
  await drop(page, `S${'.'.repeat(200)}G`)
  await replaceMaze(page)
  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: 'Print', exact: true }).click()
  await expect(page.getByRole('dialog', { name: 'Too fine for a pencil' })).toContainText('this maze is 202x1')
  await expect(page.locator('.print-sheet')).toHaveCount(0)
  await button(page, 'Print anyway').click()
  await expect(page.locator('.print-sheet')).toHaveCount(1)
})

test('an import is in History at once and brings its title, which Undo takes back', async ({ server, page }) => {
  await enterBuild(page, (await server.createRoom()).links.host)
  const title = page.getByRole('heading', { level: 1 })
  for (const [name, rows] of Object.entries({ First: 'S.G', Second: 'S..G' })) {
    await pick(page, 'maze.json', Buffer.from(exportMaze(parseText(rows), 'json', { title: name })))
    await replaceMaze(page)
    await expect(title).toHaveText(name)
  }
  await button(page, 'History').click()
  const history = page.getByRole('dialog', { name: 'History' })
  await expect(history.getByRole('listitem').first()).toContainText('Second · Imported by')
  await expect(history.getByRole('listitem').nth(1)).toContainText('First · Before')
  await closeDialog(history)
  await button(page, 'Undo').click()
  await expect(title).toHaveText('First')
})

test('a maze that is pasted in the same frame as Escape opens the dialog anew', async ({ server, page }) => {
  await enterBuild(page, (await server.createRoom()).links.host)
  await paste(page, ROWS.join('\n'))
  await expect(steps(page)).toHaveText('6')
  await dialogOf(page).evaluate(async (dialog: HTMLDialogElement) => {
    const closed = new Promise((resolve) => dialog.addEventListener('close', resolve))
    // What Escape does.
    dialog.requestClose()
    await Promise.resolve()
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'S..\n##G')
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    await closed
  })
  await expect(steps(page)).toHaveText('3')
})

const pictureFixture = (name: string) =>
  readFile(new URL(`../packages/server/src/cli/testing/fixtures/${name}`, import.meta.url))

test('the browser decodes each kind of picture, once, and an exported SVG comes back', async ({ server, page }) => {
  await page.addInitScript(() => {
    const { decode } = HTMLImageElement.prototype
    HTMLImageElement.prototype.decode = function () {
      console.log('decoding')
      return decode.call(this)
    }
  })
  let decodings = 0
  page.on('console', (message) => (decodings += Number(message.text() === 'decoding')))
  await enterBuild(page, (await server.createRoom()).links.host)
  const before = String((await exportAs(page, 'TXT')).content)
  const drawing = await exportAs(page, 'SVG')

  for (const name of ['turned.jpg', '4-bit.bmp', 'lossy.webp', 'lines.svg', 'animated.gif']) {
    await pick(page, name, await pictureFixture(name))
    await expect(steps(page)).toHaveText('18')
    await expect(dialogOf(page)).toContainText(/13\s?[x×]\s?9/)
    if (name !== 'animated.gif') await button(page, 'Another file').click()
  }
  await expect(dialogOf(page)).toContainText('Took the first frame')
  const decodedSoFar = decodings
  await page.getByLabel('Pixels a cell').fill('1')
  await page.getByLabel('Pixels a cell').press('Enter')
  await expect(dialogOf(page)).toContainText(/39\s?[x×]\s?27/)
  expect(decodings).toBe(decodedSoFar)
  await page.keyboard.press('Escape')

  await pick(page, 'cut.jpg', (await pictureFixture('colour.jpg')).subarray(0, -20))
  await expect(dialogOf(page).getByRole('alert')).toContainText('This JPEG is damaged or cut short')
  await page.keyboard.press('Escape')

  const lines = String(await pictureFixture('lines.svg'))
  await paste(page, lines.replace('</svg>', '<script>throw new Error("It ran.")</script></svg>'))
  await expect(steps(page)).toHaveText('18')
  await replaceMaze(page)
  await drop(page, String(drawing.content))
  await replaceMaze(page)
  expect(String((await exportAs(page, 'TXT')).content)).toBe(before)
})
