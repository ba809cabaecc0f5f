import { levelCourse } from '@mazemates/model/alone/levels'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { parseText } from '@mazemates/model/formats/text'
import type { Page } from '@playwright/test'
import { bestWay, resultOn } from './support/alone.ts'
import { boardOf, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { expectHasSupplied, makeOldest } from './support/oldest-browser.ts'
import { startRace, tapKeys } from './support/race.ts'
import { button, closeDialog, enter, joinAs, messageLine, openInvite, openTab, whenSaved } from './support/room.ts'
import { chooseMore } from './support/watch.ts'

const STAIRS = parseText('S.###\n#..##\n##.G#')
const TOO_OLD = /^This browser is too old for Mazemates, which needs at least Chrome 100, Firefox 115, Safari 15.4 or/

test('every page works with no more than the oldest supported browsers have', async ({ server, page }) => {
  test.slow()
  await makeOldest(page)

  await test.step('the home page makes a booklet, in a worker', async () => {
    await page.goto('/')
    const left = await page.evaluate(() => [
      [].toSorted,
      Intl.Segmenter,
      AbortSignal.timeout,
      Path2D.prototype.roundRect,
    ])
    expect(left).toEqual(Array(4).fill(undefined))
    await button(page, 'Booklets').click()
    await page.getByLabel('Mazes', { exact: true }).fill('1')
    const download = page.waitForEvent('download')
    await button(page, 'Make PDF').click()
    expect((await download).suggestedFilename()).toMatch(/\.pdf$/)
  })

  await test.step("a level, the day's maze and a maze link are played", async () => {
    await page.goto('/alone')
    await whenStill(page)
    await tapKeys(page, bestWay(levelCourse(1)))
    await expect(resultOn(page)).toBeVisible()
    await page.goto('/daily')
    await button(page, 'Start').click()
    await whenStill(page)
    await page.goto(writeMazeLink(`${server.url}/`, { puzzle: STAIRS }).link)
    await whenStill(page)
    await tapKeys(page, 'ESESE')
    await expect(resultOn(page)).toContainText('5 steps')
    await expectHasSupplied(page)
  })

  await test.step('a room is made, and a picture is imported', async () => {
    await page.goto('/')
    await page.getByRole('button', { name: 'Build' }).click()
    await whenSaved(page)
    await closeDialog(await openInvite(page))
    await button(page, 'Import').click()
    const buffer = Buffer.from(exportMaze(STAIRS, 'png'))
    await page.locator('input[type=file]').setInputFiles({ name: 'stairs.png', mimeType: 'image/png', buffer })
    await button(page, 'Replace the maze').click()
    await expect(page.getByTestId('verdict')).toContainText('5 steps')
  })

  await test.step('a search is watched on the projector, whose layout needs :has()', async () => {
    await button(page, 'Solve').click()
    await expect(messageLine(page)).toContainText('5 steps')
    await expect(page.locator('.header')).toBeVisible()
    await chooseMore(page, 'Projector view')
    await expect(page.locator('.header')).toBeHidden()
    await expectHasSupplied(page)
    await button(page, 'Leave the projector view').click()
    await expect(page.locator('.header')).toBeVisible()
  })

  await test.step('a race is run', async () => {
    await openTab(page, 'Race')
    await page.getByRole('radio', { name: 'From Build' }).check()
    await expectHasSupplied(page)
    await startRace(page)
    await tapKeys(page, 'ESESE')
    await expect(page.getByRole('table', { name: 'Results' })).toBeVisible()
  })

  await test.step('a party round is drawn in its world', async () => {
    const { links } = await server.createRoom()
    await enter(page, links.play)
    await openTab(page, 'Race')
    // With four racers no bot joins in, so nobody ends the round.
    const friends = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => joinAs(links.host, name)))
    expect(await friends[0].race.start({ kind: 'dash', limitSeconds: 900 })).toMatchObject({ ok: true })
    await expect(page.getByRole('timer', { name: 'Time left' })).toBeVisible()
    await expect(boardOf(page)).toHaveAttribute('data-camera')
    await expectHasSupplied(page)
    for (const friend of friends) friend.close()
  })
})

test('a browser that is too old, or has no JavaScript, gets a sentence on every page', async ({
  server,
  openDesktop,
}) => {
  const { links } = await server.createRoom()
  const firefox = (version: number): Promise<Page> =>
    openDesktop(undefined, {
      userAgent: `Mozilla/5.0 (X11; Linux x86_64; rv:109.0) Gecko/20100101 Firefox/${version}.0`,
    })
  const oldSafari = await openDesktop()
  await oldSafari.addInitScript('delete AbortSignal.prototype.throwIfAborted')
  for (const page of [oldSafari, await firefox(114)]) {
    for (const link of [server.url, `${server.url}/daily`, links.host]) {
      await page.goto(link)
      await expect(page.locator('body')).toHaveText(TOO_OLD)
    }
  }

  const supported = await firefox(115)
  await supported.goto(links.play)
  await whenSaved(supported)
  await expect(supported.getByRole('button', { name: /^People/ })).toHaveAccessibleName(/\b1\b/)

  const scriptless = await openDesktop(links.play, { javaScriptEnabled: false })
  await expect(scriptless.getByRole('main')).toBeVisible()
  expect(await scriptless.locator('body').innerText()).toContain('Mazemates needs JavaScript')
})
