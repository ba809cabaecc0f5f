import { TERRAIN_COLORS } from '@mazemates/model/terrain'
import type { Page } from '@playwright/test'
import { cellColor, dragCells, photograph, whenStill } from './support/board.ts'
import { cells, expect, pointAt, press, test } from './support/building.ts'
import { button, expectAccessible, messageLine } from './support/room.ts'

/** A point of a puddle that has nothing drawn on it. */
const BARE = { x: 0.5, y: 0.16 }

/** For each cell: which pixels are ink, and which are the terrain's own colour. */
async function patternsOf(page: Page, places: { x: number; y: number }[]): Promise<string[]> {
  const { colorAt, colorOf, scale } = await photograph(page)
  return places.map(({ x, y }) => {
    const own = colorOf({ x, y }, BARE)
    const pixel = (n: number): string => colorAt(x * scale + (n % scale), y * scale + Math.floor(n / scale))
    return Array.from({ length: scale ** 2 }, (_, n) => Number(pixel(n) === own)).join('')
  })
}

test('terrain is painted by mouse and keys, shows live on a phone, and is undone', async ({
  site,
  page,
  openPhone,
}) => {
  await site.open('S.#..G', '......')
  const phone = await openPhone(site.links.play)
  await button(page, 'Terrain').click()
  await button(page, 'Water 8').click()
  await whenStill(page)
  await pointAt(page, 1, 0)
  await page.mouse.down()
  await pointAt(page, 3, 0)
  await expect.poll(() => cellColor(phone, { x: 3, y: 0 }, BARE)).toBe(TERRAIN_COLORS[8])
  await page.mouse.up()
  await expect.poll(() => site.colleague.puzzle.getCostFor({ x: 3, y: 0 })).toBe(8)
  await expect(messageLine(page)).not.toContainText('wall')

  await press(page, '5 r')
  await dragCells(page, cells([2, 0], [2, 1]))
  await expect(page.getByTestId('verdict')).toHaveText('Solvable in 7 steps. Cheapest cost: 11.')
  await press(page, 'k ArrowRight')
  await expect(page.locator('.build-readout')).toHaveText('(1, 0) open, water, cost 8')
  await press(page, 'Control+z Control+z')
  await expect.poll(() => site.colleague.puzzle.maze.hasTerrain()).toBe(false)
  await button(phone, 'Terrain').click()
  await expectAccessible(phone)
})

test('an open field is one switch and one reset away, and every cost on it has a look of its own', async ({
  site,
  page,
}) => {
  await site.open('S#######G', '#########', '#########')
  await page.getByRole('switch', { name: 'Open field' }).click()
  await button(page, 'Reset Maze').click()
  await site.expectSaved('.........', '.S.....G.', '.........')

  const row = Array.from({ length: 8 }, (_, x) => ({ x, y: 2 }))
  for (const cell of row) await site.colleague.edit({ tool: 'terrain', cost: cell.x + 2, cells: [cell] })
  await expect.poll(() => cellColor(page, row[7], BARE)).toBe(TERRAIN_COLORS[9])
  expect(new Set(await patternsOf(page, row)).size).toBe(8)
})
