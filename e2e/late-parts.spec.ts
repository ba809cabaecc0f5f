import { whenStill } from './support/board.ts'
import { expect, goOffline, test } from './support/building.ts'
import { button, enter, messageLine } from './support/room.ts'

test('History opens offline, and fills when the connection is back', async ({ site, page }) => {
  const preloaded = page.waitForResponse(/history-dialog.*\.js/).then((response) => response.finished())
  await site.open('S.G')
  await preloaded
  await goOffline(page)
  await button(page, 'History').click()
  const history = page.getByRole('dialog', { name: 'History' })
  await expect(history).toContainText('when the connection is back')
  await page.context().setOffline(false)
  await expect(history.getByRole('listitem').first()).toContainText('Imported by Mia')
})

test('a part that is first asked for offline is not tried until the connection is back', async ({ site, page }) => {
  await site.open('S.G')
  await goOffline(page)
  const failed: string[] = []
  page.on('requestfailed', (request) => failed.push(request.url()))
  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: 'TXT' }).click()
  await expect(messageLine(page)).toContainText('It opens when the connection is back')
  const download = page.waitForEvent('download')
  await page.context().setOffline(false)
  await download
  expect(failed.filter((url) => url.includes('exports'))).toEqual([])
})

test('a page whose every late file fails at first comes up without a reload', async ({ site, page }) => {
  const tried = new Set<string>()
  await page.route(/assets\/(build-tab|board|canvas-renderer|webgl-renderer|worker|history-dialog)-/, (route) => {
    const url = route.request().url()
    const isFirst = !tried.has(url)
    tried.add(url)
    return isFirst ? route.abort() : route.continue()
  })
  await site.open('S.G')
  await expect(page.getByTestId('verdict')).toHaveText('Solvable in 2 steps')
  await button(page, 'History').click()
  await expect(page.locator('.history-list')).toHaveCSS('display', 'grid')
  await expect(button(page, 'Reload')).toBeHidden()
})

test('a part that the server no longer has asks for a reload', async ({ site, page }) => {
  await page.route(/history-dialog/, (route) => route.fulfill({ status: 404 }))
  await enter(page, site.links.host)
  await whenStill(page)
  await button(page, 'History').click()
  await expect(page.getByRole('alert')).toContainText('Part of the page did not load')
})
