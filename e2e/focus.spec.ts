import type { Page } from '@playwright/test'
import { tabTo } from './support/building.ts'
import { expect, test } from './support/fixtures.ts'
import { button, enter, openTab } from './support/room.ts'

async function pressByKey(page: Page, name: string) {
  await tabTo(button(page, name))
  await page.keyboard.press('Enter')
}

test('the focus stays in the room when its button goes', async ({ server, page }) => {
  await enter(page, (await server.createRoom()).links.host)
  await pressByKey(page, 'Skip')
  await expect(page.getByRole('tabpanel')).toBeFocused()

  await openTab(page, 'Build')
  await pressByKey(page, 'Solve')
  await expect(page.getByRole('tabpanel', { name: 'Watch' })).toBeFocused()

  await openTab(page, 'Race')
  await pressByKey(page, 'TV view')
  await expect(page.locator('#activity')).toBeFocused()
})

test('the focus stays in a game played alone when its card goes', async ({ page }) => {
  await page.goto('/daily')
  await expect(button(page, 'Start')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toBeFocused()
})
