import type { Page } from '@playwright/test'
import { expect } from './support/fixtures.ts'
import { startRace, test, whenRacing } from './support/race.ts'
import { button } from './support/room.ts'

const HOUR_MS = 3_600_000

/** `performance.now` falls behind the date, and no event tells of it. */
function wakeAfter(page: Page, missedMs: number): Promise<void> {
  return page.evaluate((ms) => {
    const now = performance.now.bind(performance)
    performance.now = () => now() - ms
  }, missedMs)
}

test("a race's timer is right again after a sleep", async ({ page, raceRoom }) => {
  await raceRoom(['S.G'])
  await startRace(page)
  await wakeAfter(page, HOUR_MS)
  // An hour behind, it would stand at zero.
  const readings = new Set<string>()
  await expect.poll(async () => readings.add(await page.getByRole('timer').first().innerText()).size).toBeGreaterThan(3)
})

test("the daily maze's clock runs on through a sleep", async ({ page }) => {
  await page.goto('/daily')
  await button(page, 'Start').click()
  await whenRacing(page)
  await page.evaluate((ms) => {
    const { now } = Date
    Date.now = () => now() + ms
  }, HOUR_MS / 2)
  await expect(page.getByRole('timer')).toHaveText(/^3\d:\d\d/)
})
