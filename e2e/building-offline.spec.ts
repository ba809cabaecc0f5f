import type { Page } from '@playwright/test'
import { dragCells, whenStill } from './support/board.ts'
import { cells, closedRows, expect, expectBoard, goOffline, pointAt, stat, test } from './support/building.ts'
import { Wire } from './support/network.ts'
import { button, enter, expectAccessible, linkState, messageLine, whenSaved } from './support/room.ts'

const BLANK = closedRows(5, 3)
const DRAWN = ['#####', '.....', '#####']
const drawRow = (page: Page, y: number) => dragCells(page, cells([0, y], [4, y]))
const storedWork = (page: Page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /unsent/.test(key)))

test('strokes that come back to a race wait unsaved, through a reload, and are drawn when it ends', async ({
  site,
  page,
}) => {
  await site.open(...BLANK)
  await goOffline(page)
  await drawRow(page, 1)
  expect(await site.colleague.race.start()).toMatchObject({ ok: true })
  await page.context().setOffline(false)
  await expect(linkState(page)).toHaveText('Saves after the race')
  await page.reload()
  await expect(linkState(page)).toHaveText('Saves after the race')

  await site.colleague.send('call-off-race', {})
  await site.expectSaved(...DRAWN)
  await whenSaved(page)
  expect(await storedWork(page)).toEqual([])
})

test('strokes outlive a tab that is closed offline, and a second tab draws them once', async ({ site, page }) => {
  await site.open(...BLANK)
  await goOffline(page)
  await drawRow(page, 1)
  const context = page.context()
  await page.goto('about:blank')
  await context.setOffline(false)
  const wire = await Wire.of(page)
  await enter(page, site.links.host)
  await site.expectSaved(...DRAWN)

  // This tab stays cut off, with a stroke in the storage, while another opens.
  await whenStill(page)
  await page.route(/socket\.io/, (route) => route.abort())
  wire.toServer = () => ''
  await wire.cut()
  await expect(linkState(page)).toHaveText('Reconnecting')
  await dragCells(page, cells([0, 0]))
  await expect.poll(() => storedWork(page)).toHaveLength(1)
  await (await context.newPage()).goto(site.links.host)
  await site.expectSaved('.####', '.....', '#####')
  await site.colleague.edit({ tool: 'fill', cells: cells([0, 0]) })
  wire.toServer = (frame) => frame
  await page.unrouteAll()
  await whenSaved(page)
  await site.expectSaved(...DRAWN)
})

test('strokes are drawn after Randomize and Undo, and offered back after Randomize alone', async ({ site, page }) => {
  await site.open(...BLANK)
  await goOffline(page)
  await drawRow(page, 1)
  await site.colleague.randomize()
  await site.colleague.undo()
  await page.context().setOffline(false)
  await site.expectSaved(...DRAWN)
  await whenSaved(page)

  await goOffline(page)
  await dragCells(page, cells([0, 0]))
  await site.colleague.randomize()
  await page.context().setOffline(false)
  await expect(messageLine(page)).toContainText('Your work is kept in History.')
  await expectAccessible(page)
  await button(page, 'Show it').click()
  const kept = page.getByRole('listitem').filter({ hasText: 'was working on' })
  await expect(kept).toHaveAttribute('aria-current')
  await expectAccessible(page)
  await kept.getByRole('button', { name: /^Restore/ }).click()
  await site.expectSaved('.####', '.....', '#####')
  await expect(button(page, 'Show it')).toBeHidden()
})

test('with its storage full, the page says so, and still saves the strokes on its return', async ({ site, page }) => {
  await site.open(...BLANK)
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, 'x'.repeat(size))
      } catch {}
    }
  })
  await goOffline(page)
  await drawRow(page, 1)
  await expect(messageLine(page)).toContainText('This browser cannot store your drawing')
  await page.context().setOffline(false)
  await site.expectSaved(...DRAWN)
})

test('offline, Undo takes back what is unsent and no more, and in mid-stroke only that stroke', async ({
  site,
  page,
}) => {
  await site.open(...BLANK)
  await drawRow(page, 0)
  await pointAt(page, 0, 2)
  await page.mouse.down()
  await expect(stat(page, 'Open')).toHaveText('6')
  await page.keyboard.press('Control+z')
  await pointAt(page, 3, 2)
  await page.mouse.up()
  await whenSaved(page)
  await expectBoard(page, '.....', '#####', '#####')

  await goOffline(page)
  await expect(button(page, 'Undo')).toBeDisabled()
  await drawRow(page, 2)
  await button(page, 'Undo').click()
  await expectBoard(page, '.....', '#####', '#####')
  for (let press = 0; press < 3; press++) await page.keyboard.press('Control+z')
  await expect(messageLine(page)).toHaveText('Nothing more can be undone until the connection is back.')
  await button(page, 'Redo').click()
  await expectBoard(page, '.....', '#####', '.....')
  await page.context().setOffline(false)
  await whenSaved(page)
  await site.expectSaved('.....', '#####', '.....')
})

test('a new maze that is asked for offline never replaces one that the page did not see', async ({ site, page }) => {
  await site.open('S.G')
  await button(page, 'History').click()
  const history = page.getByRole('dialog', { name: 'History' })
  const restore = history.getByRole('button', { name: /^Restore/ }).last()
  await restore.waitFor()
  await goOffline(page)
  await restore.click()
  await site.colleague.reset({ width: 2, height: 1 })
  await page.context().setOffline(false)
  await expect(messageLine(page)).toContainText('The maze was replaced before that reached the room')
  await expect(history.getByRole('alert')).toContainText('The maze was replaced before that reached the room')
  await history.getByRole('button', { name: 'Close' }).click()
  await whenSaved(page)

  await goOffline(page)
  await page.getByLabel('Width').fill('9')
  await page.getByLabel('Width').blur()
  for (const name of ['Resize', 'Reset Maze', 'Randomize']) await button(page, name).first().click()
  await site.colleague.reset({ width: 3, height: 1 })
  await page.context().setOffline(false)
  await whenSaved(page)
  await expect(messageLine(page)).toContainText('The maze was replaced before that reached the room')
  await site.expectSaved('###')
})
