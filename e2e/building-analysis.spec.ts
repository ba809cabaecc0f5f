import { cellColor, clickCell, dragCells, whenStill } from './support/board.ts'
import { cells, expect, pointAt, stat, test } from './support/building.ts'
import { button, enter, expectAccessible, openTab } from './support/room.ts'

test('everyone sees steps, loops, dead ends and pockets change with the maze', async ({ site, page, openDesktop }) => {
  await site.open('S....', '####.', '..##.', '####G')
  const spectator = await openDesktop(site.links.watch)
  await expect(spectator.getByTestId('verdict')).toHaveText('Solvable in 7 steps')
  await expect(stat(spectator, 'Dead ends')).toHaveText('4')
  await expect(stat(spectator, 'Difficulty')).toHaveText('Easy')
  await spectator.getByRole('radio', { name: 'Pockets' }).check()
  await expect(spectator.getByTestId('legend')).toHaveText('2 cells out of reach, in 1 pocket')
  await expect.poll(() => cellColor(spectator, { x: 1, y: 2 })).toBe('#f4a9a8')
  expect(await cellColor(spectator, { x: 4, y: 1 })).toBe('path')
  await expectAccessible(spectator)

  await dragCells(page, cells([0, 1], [0, 2], [3, 2]))
  await expect(stat(spectator, 'Loops')).toHaveText('1')
  await expect(spectator.getByTestId('legend')).toContainText('No pockets')
  await expect.poll(() => cellColor(spectator, { x: 1, y: 2 })).toBe('path')

  await page.getByRole('radio', { name: 'Distance' }).check()
  await expect(page.getByTestId('legend')).toContainText('7 steps')
  await button(page, 'Fill').click()
  await clickCell(page, { x: 4, y: 2 })
  await expect(spectator.getByTestId('verdict')).toHaveText('No trail leads to the goal')
  await expect(page.getByTestId('legend')).toContainText('5 steps')
  await page.mouse.move(0, 0)
  await expect.poll(() => cellColor(page, { x: 4, y: 2 })).toBe('hedge')
  const [far, asFar, nearer] = [
    await cellColor(page, { x: 4, y: 1 }),
    await cellColor(page, { x: 3, y: 2 }),
    await cellColor(page, { x: 3, y: 0 }),
  ]
  expect(far).toBe(asFar)
  expect(new Set([far, nearer, 'path']).size).toBe(3)
})

test('after a race on this maze a heat map shows the wrong turn, until the maze is replaced', async ({
  site,
  page,
}) => {
  await site.open('S...G', '##.##', '##.##', '##.##')
  const { colleague } = site
  await button(page, 'Race it').click()
  await expect(page.getByRole('tab', { name: 'Race' })).toHaveAttribute('aria-selected', 'true')
  await colleague.race.start({ graceSeconds: 1 })
  await expect(page.getByRole('timer')).toBeVisible()
  await openTab(page, 'Build')
  await expect(page.getByText('The maze is locked while the race is on.')).toBeVisible()
  await expect(button(page, 'Clear')).toHaveCount(0)
  await colleague.until(() => colleague.phase === 'racing')
  for (const move of ['EAST', 'EAST', 'SOUTH', 'SOUTH', 'NORTH', 'NORTH', 'EAST', 'EAST']) await colleague.move(move)

  await expect(page.getByRole('radio', { name: 'Heat' })).toBeChecked()
  await expect(page.getByTestId('legend')).toContainText(/\d\.\d s or more$/)
  await expect.poll(() => cellColor(page, { x: 2, y: 2 })).toMatch(/^#/)
  expect(await cellColor(page, { x: 2, y: 3 })).toBe('path')
  await expectAccessible(page)

  await colleague.reset()
  await expect(page.getByRole('radio', { name: 'Heat' })).toHaveCount(0)
  await expect(page.getByTestId('legend')).toBeHidden()
})

test('in the largest maze the worker gets the grid once, and after that only the cells of a stroke', async ({
  site,
  page,
}) => {
  test.slow()
  await site.colleague.randomize({ width: 2048, height: 2048, generator: 'backtracker', seed: 1 })
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype
    globalThis.gridsSent = 0
    Worker.prototype.postMessage = function (message, handedOver) {
      globalThis.gridsSent +=
        message.argumentList?.filter(({ value }) => value?.grid?.length === 2048 ** 2 / 8).length ?? 0
      postMessage.call(this, message, handedOver)
    }
  })
  await enter(page, site.links.play)
  await whenStill(page)
  await expect(page.getByTestId('verdict')).toContainText('Solvable')

  await pointAt(page, 1000, 1000)
  await page.mouse.down()
  await expect(page.getByTestId('message')).toContainText('too small to see')
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await button(page, 'Rectangle').click()
  await dragCells(page, cells([500, 500], [1500, 1500]))
  await expect(page.getByTestId('message')).toContainText('A rectangle has at most 65,536 cells')
  await button(page, 'Fill').click()
  await dragCells(page, cells([1000, 100], [1000, 1900], [100, 1900]))
  await expect(page.getByTestId('verdict')).toHaveText('No trail leads to the goal')
  await button(page, 'Undo').click()
  await expect(page.getByTestId('verdict')).toContainText('Solvable')
  expect(await page.evaluate('gridsSent')).toBe(1)
})
