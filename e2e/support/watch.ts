import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { expect, type Locator, type Page } from '@playwright/test'
import { parseText } from '../../packages/model/src/formats/text.ts'
import { button, enter, joinAs, openTab } from './room.ts'
import { CLI } from './server.ts'

export function press(page: Page, name: string): Promise<void> {
  return button(page, name).click()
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

/** The lab's example: depth-first finds 9 steps and breadth-first 5, each after visiting 9 cells. */
export const TWO_WAYS = ['..S..', '.###.', '.....', '####G']

/** Gives the room a maze drawn as text, and opens the Watch tab on it. */
export async function watchMaze(page: Page, link: string, rows: string[]): Promise<void> {
  const builder = await joinAs(link, 'Builder')
  expect(await builder.import(parseText(rows.join('\n')))).toMatchObject({ ok: true })
  builder.close()
  await enter(page, link)
  await openTab(page, 'Watch')
  await expect(page.locator('.watch')).toBeVisible()
}

/** Presses Solve, and pauses the new playback at a step. */
export async function solveTo(page: Page, step: number, search = 'Depth-first', container?: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Search' }).selectOption({ label: search })
  if (container) await page.getByRole('combobox', { name: 'Container' }).selectOption(container)
  await press(page, 'Solve')
  await expect(button(page, 'Solve')).toHaveAttribute('aria-busy', 'false')
  await expect(page.getByRole('heading', { name: search })).toBeVisible()
  await scrubTo(page, step)
  await expectStep(page, step)
}

/** The entries of the stack, queue or heap, as they are listed. */
export function entries(page: Page): Locator {
  return page.locator('.watch-entry')
}

export async function chooseMore(page: Page, item: string): Promise<void> {
  await press(page, 'More')
  await page.getByRole('menuitem', { name: item }).click()
}

/** The lines of the file that `act` downloads. */
export async function downloadLines(page: Page, act: () => Promise<void>): Promise<string[]> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()])
  return (await readFile(await download.path(), 'utf8')).trim().split(/\r?\n/)
}

/** What `mazemates run` prints. */
export async function runProgram(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [CLI, 'run', ...args])).stdout
}
