import { execFileSync } from 'node:child_process'
import { toText } from '@mazemates/model/formats/text'
import type { Page } from '@playwright/test'
import { boardCamera, cellColor, clickCell, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { startRace, whenRacing } from './support/race.ts'
import { button, enter, expectAccessible, joinAs, messageLine, openTab, whenSaved } from './support/room.ts'
import { CLI } from './support/server.ts'

const TWO_DOTS = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">
  <circle cx="20" cy="20" r="18" fill="gold"/><circle cx="70" cy="20" r="18"/>
</svg>`

const chooser = (page: Page) => page.getByRole('button', { name: /^Shape:/ })
const choosePicture = (page: Page, name: string, mimeType: string, content: string) =>
  page
    .getByRole('dialog')
    .locator('[type=file]')
    .setInputFiles({ name, mimeType, buffer: Buffer.from(content) })

test('a name is previewed and carved as the command line does, and a shape shows on the board', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  const judge = await joinAs(links.watch, 'Judge')
  await enter(page, links.host)
  await openTab(page, 'Build')
  await chooser(page).click()
  const word = page.getByLabel('Or a word or a name')
  await word.fill('Zoë 明')
  await expect(page.getByRole('alert')).toContainText('"明" (U+660E) cannot be drawn')
  await word.fill('Zoë')
  await expect(page.getByRole('img', { name: 'Preview of the word "Zoë"' })).toBeVisible()
  await expectAccessible(page)
  // A phone that is turned upright shuts the panel that the dialog was opened from.
  await page.setViewportSize({ width: 360, height: 740 })
  await expect(word).toBeVisible()
  await page.setViewportSize({ width: 1280, height: 760 })
  await word.press('Enter')
  await expect(chooser(page)).toBeFocused()
  await page.getByLabel('Seed').fill('7')
  await page.getByLabel('Kind of maze').selectOption('eller')
  await expect(page.getByText('Eller needs whole rows')).toBeVisible()
  await page.getByLabel('Kind of maze').selectOption('prim')
  await button(page, 'Randomize').click()
  await expect(messageLine(page)).toContainText('Prim in the shape of the word "Zoë", seed 7')
  const flags = ['generate', '--word', 'Zoë', '--generator', 'prim', '--seed', '7']
  const printed = execFileSync(process.execPath, [CLI, ...flags], { encoding: 'utf8' })
  await expect.poll(() => toText(judge.puzzle)).toBe(printed.trim())

  // The outside is blank, and can be drawn on like any wall.
  await whenStill(page)
  const y = judge.puzzle.getHeight() - 1
  const [corner, beside, beyond] = [0, 1, 2].map((x) => ({ x, y }))
  const blank = await cellColor(page, beside)
  expect(blank).not.toMatch(/hedge|path/)
  await clickCell(page, corner)
  await judge.until(() => judge.puzzle.canEnter(corner))
  await expect.poll(() => cellColor(page, beside)).not.toBe(blank)
  expect(await cellColor(page, beyond)).toBe(blank)
  judge.close()
})

test('a picture is carved on every screen, and raced', async ({ server, page, openPhone }) => {
  const { links } = await server.createRoom()
  const phone = await openPhone(links.play)
  await enter(page, links.host)
  await openTab(page, 'Watch')
  await openTab(phone, 'Watch')
  await page.getByRole('button', { name: /^Carve a maze/ }).click()
  await chooser(page).click()
  await choosePicture(page, 'notes.png', 'image/png', 'not a picture')
  await expect(page.getByRole('alert')).toContainText('cannot show that file as a picture')
  await choosePicture(page, 'dots.svg', 'image/svg+xml', TWO_DOTS)
  await button(page, 'Use this picture').click()
  await expect(page.getByRole('dialog')).toHaveCount(1)
  await expectAccessible(page)
  await button(page, 'Carve').click()
  await expect(messageLine(phone)).toContainText('The maze is carved', { timeout: 60_000 })

  await openTab(page, 'Race')
  await openTab(phone, 'Race')
  await chooser(page).click()
  await choosePicture(page, 'dots.svg', 'image/svg+xml', TWO_DOTS)
  await button(page, 'Use this picture').click()
  await expect(page.getByText('Matches and other rounds have arenas of their own.')).toBeVisible()
  await page.reload()
  await chooser(page).click()
  await expect(page.getByRole('img', { name: 'Preview of the picture' })).toBeVisible()
  await button(page, 'Use this picture').click()
  await whenSaved(page)
  await expect(messageLine(page)).not.toContainText('shape')
  await startRace(page)
  await whenRacing(phone)
  const { width, height } = await boardCamera(phone)
  expect(width).toBeGreaterThan(2 * height)
})
