import { expect, type Page } from '@playwright/test'

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click()
}

export function scrubTo(page: Page, step: number): Promise<void> {
  return page.getByRole('slider', { name: 'Step' }).fill(String(step))
}

/** Waits until the steps are worked out, and this one is on the screen. */
export async function expectStep(page: Page, step: number): Promise<void> {
  await expect(page.getByTestId('step').locator('b')).toHaveText(step.toLocaleString('en'))
  await expect(page.locator('.watch-wait')).toHaveCount(0)
}

/** Open, closed and visited. */
export function readCounts(page: Page): Promise<string[]> {
  return page.locator('[data-stat]').allTextContents()
}
