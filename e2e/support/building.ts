import { parseText, toText } from '@mazemates/model/formats/text'
import type { Room } from '@mazemates/sdk/room'
import type { Locator, Page } from '@playwright/test'
import { cellPoint, readBoard, whenStill } from './board.ts'
import { test as base, expect } from './fixtures.ts'
import { enter, joinAs, linkState } from './room.ts'

export { expect }

interface Site {
  links: { host: string; play: string; watch: string }
  /** A second host, with no browser, who sees the maze as the server has it. */
  colleague: Room
  /** Puts this maze in the room, and opens the page on it as the host. */
  open(...rows: string[]): Promise<void>
  /** Waits until the server has this maze. */
  expectSaved(...rows: string[]): Promise<void>
}

export const test = base.extend<{ site: Site }>({
  site: async ({ server, page }, use) => {
    const { links } = await server.createRoom()
    const colleague = await joinAs(links.host, 'Mia')
    await use({
      links,
      colleague,
      async open(...rows) {
        await colleague.import(parseText(rows.join('\n')))
        await enter(page, links.host)
        await whenStill(page)
        await colleague.until(() => colleague.state.seats.length > 1)
      },
      expectSaved: (...rows) => expect.poll(() => toText(colleague.puzzle).split('\n')).toEqual(rows),
    })
    colleague.close()
  },
})

export async function goOffline(page: Page): Promise<void> {
  await page.context().setOffline(true)
  await expect(linkState(page)).toHaveText('Offline')
}

export function closedRows(width: number, height: number): string[] {
  return Array(height).fill('#'.repeat(width))
}

/** `cells([1, 0], [2, 0])` */
export function cells(...pairs: [x: number, y: number][]): { x: number; y: number }[] {
  return pairs.map(([x, y]) => ({ x, y }))
}

export function stat(page: Page, label: string): Locator {
  return page.locator(`[data-stat="${label}"]`)
}

export async function pointAt(page: Page, x: number, y: number): Promise<void> {
  const point = await cellPoint(page, { x, y })
  await page.mouse.move(point.x, point.y)
}

/** By its pixels. The mouse is moved away first, since it tints the cell under it. */
export async function expectBoard(page: Page, ...rows: string[]): Promise<void> {
  await page.mouse.move(0, 0)
  await expect.poll(() => readBoard(page)).toEqual(rows)
}

/** Keys in turn: `press(page, 'Tab Enter')`. */
export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key)
}

/** Presses the key until the control has the focus. */
export async function tabTo(control: Locator, key = 'Tab'): Promise<void> {
  while (!(await control.evaluate((element) => element === document.activeElement))) await press(control.page(), key)
}
