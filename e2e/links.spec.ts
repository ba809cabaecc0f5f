import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page } from '@playwright/test'
import { decode } from 'fast-png'
import { levelCourse } from '../packages/model/src/alone/levels.ts'
import { writeMazeLink } from '../packages/model/src/formats/link/maze-link.ts'
import { parseText, toText } from '../packages/model/src/formats/text.ts'
import { scanCode } from '../packages/model/src/testing/paper.ts'
import { expect, test } from './support/fixtures.ts'
import {
  button,
  closeDialog,
  expectAccessible,
  joinAs,
  messageLine,
  openSheet,
  openTab,
  typeCode,
  whenSaved,
} from './support/room.ts'
import { chooseMore, entries, expectStep, press, readCounts, solveTo, watchMaze } from './support/watch.ts'

const ROWS = ['..S..', '.###.', '.4...', '####G']
const TITLE = '"><b>Bog</b> & 迷路'

function linkAt(url: string): string {
  const written = writeMazeLink(`${url}/`, { puzzle: parseText(ROWS.join('\n')), title: TITLE })
  if (!written.ok) throw new Error(written.message)
  return written.link
}

async function expectRoomOfMaze(page: Page): Promise<void> {
  await whenSaved(page)
  const visitor = await joinAs(page.url(), 'Visitor')
  expect([toText(visitor.puzzle), visitor.state.title]).toEqual([ROWS.join('\n'), TITLE])
  visitor.close()
}

async function walkToGoal(page: Page): Promise<void> {
  for (const way of ['Right', 'Right', 'Down', 'Down', 'Down']) await page.keyboard.press(`Arrow${way}`, { delay: 120 })
}

test('a moment of a search goes from a room to a phone, is played there, and becomes a room', async ({
  page,
  server,
  openPhone,
}) => {
  await watchMaze(page, (await server.createRoom()).links.host, ['S.G'])
  await openTab(page, 'Build')
  await press(page, 'Import')
  await page.getByLabel('Or paste or type a maze').fill(`Try this: ${linkAt(server.url)}.`)
  await press(page, 'Preview')
  await press(page, 'Replace the maze')
  await expect(messageLine(page)).toContainText('You imported a maze.')
  await openTab(page, 'Watch')
  await solveTo(page, 20, 'Breadth-first', 'ListQueue')
  const counts = await readCounts(page)
  await chooseMore(page, 'Share as a link')
  await expect(page.getByLabel('After this many visits')).toHaveValue(counts[2])
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await expectAccessible(page)
  const link = await page.getByLabel('Maze link').inputValue()
  await closeDialog(page.getByRole('dialog'))

  const phone = await openPhone(server.url)
  await typeCode(phone, link.replace(server.url, 'https://elsewhere.example'))
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(TITLE)
  await expect(button(phone, 'Play')).toBeVisible()
  await expectAccessible(phone)
  await openSheet(phone)
  await expect.poll(() => readCounts(phone)).toEqual(counts)
  await expect(phone.getByRole('combobox', { name: 'Container' })).toHaveValue('ListQueue')
  await expect(entries(phone).first()).toBeVisible()
  await phone.keyboard.press('Home')
  await phone.keyboard.press('ArrowRight')
  await expectStep(phone, 1)
  await press(phone, 'To the end')
  await expect(messageLine(phone)).toContainText('Breadth-first')
  await phone.getByRole('combobox', { name: 'Search' }).selectOption('dfs')
  await expect(messageLine(phone)).toContainText('Depth-first')

  await press(phone, 'Play it yourself')
  await expectAccessible(phone)
  await walkToGoal(phone)
  await expect(phone.getByRole('region', { name: 'Result' })).toBeVisible()
  await button(phone, 'Make a room').dblclick()
  await expectRoomOfMaze(phone)
  expect(server.output.match(/room created/g)).toHaveLength(2)

  await phone.goto(link.slice(0, -9))
  await expect(phone.getByRole('alert')).toHaveText(/cut short/)
})

test('another site embeds a maze, keeps its own scrolling, and can frame nothing else', async ({
  page,
  context,
  server,
}) => {
  const room = await server.createRoom()
  await page.goto(linkAt(server.url))
  await press(page, 'Game menu')
  await page.getByRole('menuitem', { name: 'Share as a link' }).click()
  await page.getByRole('radio', { name: 'Embed' }).check()
  const refused = ['/', '/alone', '/daily'].map((path) => server.url + path).concat(room.links.host)
  const html = `<!doctype html><meta charset="utf-8"><body style="max-width:720px;height:3000px">
    ${await page.getByLabel('Embed code').inputValue()}
    ${refused.map((address) => `<iframe src="${address}"></iframe>`).join('')}`
  const site = createServer((_request, response) => response.setHeader('Content-Type', 'text/html').end(html))
  await once(site.listen(0, '127.0.0.1'), 'listening')
  site.unref()
  // As in a browser that blocks third-party cookies.
  await page.addInitScript(() => {
    for (const name of self === top ? [] : ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get(): never {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
    }
  })

  const blocked: string[] = []
  page.on(
    'requestfailed',
    (request) => request.failure()?.errorText.includes('BLOCKED_BY_RESPONSE') && blocked.push(request.url()),
  )
  await page.goto(`http://localhost:${(site.address() as AddressInfo).port}/`)
  await expect.poll(() => blocked.length).toBe(refused.length)
  const element = page.locator('iframe').first()
  await expect(element).toHaveAttribute('title', `Maze: ${TITLE}`)
  const frame = element.contentFrame()
  async function expectHostToScroll(): Promise<void> {
    await page.evaluate(() => scrollTo(0, 0))
    await frame.locator('.board').hover({ force: true })
    await page.mouse.wheel(0, 100)
    await page.waitForFunction(() => scrollY === 100)
  }

  await expectHostToScroll()
  await frame.getByRole('button', { name: 'Play this maze' }).click()
  const scrolled = await page.evaluate(() => scrollY)
  await walkToGoal(page)
  await expect(frame.getByRole('region', { name: 'Result' })).toBeVisible()
  expect(await page.evaluate(() => scrollY)).toBe(scrolled)
  await frame.getByRole('button', { name: 'Watch a search' }).click()
  await expect(frame.getByTestId('message')).toContainText('Breadth-first')
  await expectHostToScroll()

  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    frame.getByRole('button', { name: 'Make a room' }).dblclick(),
  ])
  await expectRoomOfMaze(tab)
  const [home] = await Promise.all([
    context.waitForEvent('page'),
    frame.getByRole('link', { name: 'Mazemates' }).click(),
  ])
  await expect(home.getByLabel('Room code')).toBeVisible()
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(TITLE)
  expect(server.output.match(/room created/g)).toHaveLength(2)
  site.close()
})

test('a long link is shared as it was opened before its steps arrive, and its QR code can be read', async ({
  page,
  server,
}) => {
  const linked = { puzzle: levelCourse(53).puzzle, title: TITLE, watch: { search: 'bfs', visits: 4 } } as const
  const written = writeMazeLink(`${server.url}/`, linked)
  if (!written.ok) throw new Error(written.message)
  await page.route(/assets\/worker-/, () => undefined)
  await page.goto(written.link)
  await press(page, 'Share as a link')
  const code = page.getByRole('img', { name: 'QR code of the link' })
  const { width, height, channels, data } = decode(await code.screenshot({ animations: 'disabled' }))
  const grey = Uint8Array.from({ length: 4 * width * height }, (_, at) => data[channels * Math.floor(at / 4)])
  expect(scanCode({ width, height, data: grey })).toBe(written.link)
})
