import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { parseText } from '@mazemates/model/formats/text'
import type { Page } from '@playwright/test'
import { press, tabTo } from './support/building.ts'
import { expect, test } from './support/fixtures.ts'
import { button, enter, expectAccessible, messageLine } from './support/room.ts'

const MAZE = ['#######', '#S..#.#', '#.#.#.#', '#.#..G#', '#######'].join('\n')

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Import a maze' })
const stat = (page: Page, name: string) => dialogOf(page).locator(`[data-stat="${name}"]`)
const role = (page: Page, mark: string, name: string) =>
  page.getByRole('group', { name: new RegExp(`^${mark}, \\d`) }).getByRole('radio', { name })

function drop(page: Page, content: string | Uint8Array) {
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'dropped'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
    },
    [...Buffer.from(content)],
  )
}

test('a refused symbol is shown in its line, and is given its role by keyboard alone', async ({ server, page }) => {
  await enter(page, (await server.createRoom()).links.host)
  await drop(page, MAZE.replace('#S..#.', '#S..#?'))
  await expect(dialogOf(page).getByRole('alert')).toContainText('Line 2')
  await expect(dialogOf(page).locator('mark')).toHaveText('#S..#?#')
  await expect(button(page, 'Replace the maze')).toBeDisabled()
  await expectAccessible(page)

  await tabTo(role(page, 'question mark', 'Wall'))
  await press(page, 'Space')
  await expect(stat(page, 'Open cells')).toHaveText('10')
  await press(page, 'ArrowRight ArrowRight')
  await expect(stat(page, 'Fewest steps')).toHaveText('2')
  await expect(role(page, 'S', 'Floor')).toBeChecked()
  await press(page, 'ArrowRight')
  await expect(role(page, 'S', 'Start')).toBeChecked()
  await expect(role(page, 'question mark', 'Goal')).toBeFocused()
  await expect(stat(page, 'Fewest steps')).toHaveText('6')
  await tabTo(button(page, 'Replace the maze'))
  await press(page, 'Enter')
  await expect(messageLine(page)).toContainText('You imported a maze.')
})

test('on a phone a guess opens the legend, a clean picture keeps it shut, and swaps add up', async ({
  server,
  openPhone,
}) => {
  const page = await openPhone()
  await enter(page, (await server.createRoom()).links.host)
  await drop(page, MAZE.replaceAll('#', 'q').replaceAll('.', '~'))
  await expect(role(page, 'q', 'Wall')).toBeChecked()
  await button(page, 'Swap start and goal').dblclick()
  await expect(role(page, 'S', 'Goal')).toBeChecked()
  await button(page, 'Swap wall and floor').tap()
  await expect(stat(page, 'Open cells')).toHaveText('26')
  await expect(role(page, 'G', 'Start')).toBeChecked()
  await expectAccessible(page)

  await drop(page, exportMaze(parseText(MAZE), 'png'))
  await expect(stat(page, 'Open cells')).toHaveText('11')
  await expect(button(page, 'Colours')).toHaveAttribute('aria-expanded', 'false')
  await button(page, 'Colours').tap()
  await expect(role(page, 'green', 'Start')).toBeChecked()
  await page.getByRole('radio', { name: 'Your file' }).tap()
  await expect(page.getByRole('img', { name: 'Your file' })).toHaveJSProperty('naturalWidth', 7 * 24)
  await expectAccessible(page)
})
