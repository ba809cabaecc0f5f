import type { Page } from '@playwright/test'
import { boardCamera, cellPoint, clickCell, dragCells, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { button, enter, expectAccessible, joinAs, messageLine, openTab } from './support/room.ts'
import { entries, expectStep, press, solveTo } from './support/watch.ts'

/** The field, the projector and a pupil's phone, as the teaching page sets them up. */
async function classroom({ server, page, openPhone }): Promise<Page> {
  const { links } = await server.createRoom()
  const builder = await joinAs(links.host, 'Builder')
  await builder.randomize({ generator: 'field', width: 16, height: 10, seed: 8, terrain: true })
  builder.close()
  await page.setViewportSize({ width: 1920, height: 1080 })
  await enter(page, links.host)
  await openTab(page, 'Watch')
  await page.getByRole('button', { name: /^Projector view/ }).click()
  const phone = await openPhone()
  await enter(phone, links.play)
  return phone
}

const verdicts = (page: Page) => page.locator('.watch-verdict')

test('Dijkstra goes round the mud, and a pupil can tap the next cell', async ({ server, page, openPhone }) => {
  const phone = await classroom({ server, page, openPhone })
  await solveTo(page, 0, 'Breadth-first')
  await page.keyboard.press('End')
  await expect(verdicts(phone)).toHaveText('17 steps · cost 48 (+15)')

  await solveTo(page, 6, 'Dijkstra')
  await expect(entries(page)).toHaveText(['(3, 5)nextg = 4', '(2, 4)g = 4', '(1, 5)g = 8'])
  await expect(page.locator('.stat dt')).toHaveText(['Unreached', 'Waiting', 'Visited'])
  await page.keyboard.press('q')
  await expect(phone.getByRole('list', { name: 'The start of the heap' })).toBeInViewport()
  await expect.poll(async () => (await boardCamera(phone)).scale / 2).toBeGreaterThanOrEqual(36)
  await whenStill(phone)
  const { x, y } = await cellPoint(phone, { x: 2, y: 4 })
  await phone.touchscreen.tap(x, y)
  await expect(page.getByTestId('answered')).toHaveText('1 of 1 answered')
  await press(page, 'Reveal')
  await expect(phone.locator('.watch-reason')).toHaveText(
    'It was just added, and had the least g in the heap: g = 4. Of equals, the newest goes first. Your (2, 4) is as low, but older.',
  )
  await expectAccessible(phone)

  await press(page, 'Next cheaper way')
  await expect(messageLine(phone)).toContainText('A cheaper way to')
  await expect(phone.locator('.board')).toHaveAttribute('data-whole', 'true')
  await page.keyboard.press('End')
  await expect(messageLine(phone)).toHaveText(
    'Dijkstra found a cheapest trail after visiting 101 cells: 21 steps, at a cost of 33.',
  )
})

test('A* stops being cheapest under a weight, and a drag redraws every screen', async ({ server, page, openPhone }) => {
  const phone = await classroom({ server, page, openPhone })
  await solveTo(page, 100, 'A*')
  await press(page, 'Next cheaper way')
  await expect(messageLine(phone)).toHaveText('A cheaper way to (1, 2): its g drops from 15 to 14.')
  await expect(page.locator('.watch-entry.replaced').first()).toHaveText('(1, 2)f = 15 + 15 = 30')
  await page.keyboard.press('End')
  await expect(page.getByRole('combobox', { name: 'Weight' })).toBeInViewport()
  await page.getByRole('combobox', { name: 'Weight' }).selectOption('5')
  await expect(messageLine(phone)).toHaveText(
    'A* found a trail after visiting 37 cells: 17 steps, at a cost of 39. Another trail costs only 33.',
  )
  await expectAccessible(page)

  await press(page, 'Compare')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('checkbox', { name: /^Depth-first/ }).uncheck()
  for (const name of [/^Dijkstra/, /^A\*/, /^Greedy/]) await dialog.getByRole('checkbox', { name }).check()
  await dialog.getByRole('button', { name: 'Compare' }).click()
  await expect(page.getByRole('figure')).toHaveCount(4)
  await expectStep(page, 0)
  await button(page, 'To the end').click()
  await expect(verdicts(phone)).toHaveText([/48 \(\+15\)$/, /cost 33$/, /cost 33$/, /63 \(\+30\)$/])

  const board = page.getByRole('figure', { name: 'Dijkstra' }).locator('.board')
  await whenStill(board)
  const [goal, near] = [await cellPoint(board, { x: 13, y: 5 }), await cellPoint(board, { x: 3, y: 3 })]
  await page.mouse.move(goal.x, goal.y)
  await page.mouse.down()
  await page.mouse.move(near.x, near.y, { steps: 4 })
  for (const screen of [page, phone]) await expect(verdicts(screen)).toHaveText(Array(4).fill('3 steps · cost 9'))
  await page.mouse.up()
  await clickCell(board, { x: 3, y: 4 })
  await expect(messageLine(phone)).toContainText('Dijkstra: cost 20.')
  await phone.reload()
  await expect(verdicts(phone).nth(1)).toContainText('cost 20')
  await expectAccessible(phone)
})

test('a drag on four searches of the largest field that can be redrawn is kept', async ({ server, page }) => {
  const { links } = await server.createRoom()
  const builder = await joinAs(links.host, 'Builder')
  await builder.randomize({ generator: 'field', width: 200, height: 200, seed: 8, terrain: true })
  await builder.watch.compare({ searches: ['bfs', 'dijkstra', 'astar', 'greedy'], playing: false })
  await enter(page, links.host)
  await openTab(page, 'Watch')
  await press(page, 'Take over')
  await expect(page.getByTestId('leader')).toHaveText('You are leading')
  await press(page, 'To the end')
  await page.locator('.watch-redraw').getByText('Water').click()
  const board = page.locator('.board').first()
  await whenStill(board)
  await dragCells(
    board,
    [20, 100, 180].map((y) => ({ x: 100, y })),
  )
  await expect.poll(() => builder.state.built.version).toBe(1)
  builder.close()
})

test('nothing covers the answer to a question in a corner of a phone', async ({ server, openPhone }) => {
  const { links } = await server.createRoom()
  const teacher = await joinAs(links.host, 'Teacher')
  await teacher.randomize({ generator: 'field', width: 16, height: 10, seed: 8 })
  const phone = await openPhone()
  await enter(phone, links.play)
  for (const corner of [0, 9].map((y) => ({ x: 15, y }))) {
    await teacher.edit({ tool: 'explorer', cells: [corner] })
    await expect(phone.locator('.board')).toHaveAttribute('data-whole', 'true')
    await teacher.solve({ search: 'bfs', playing: false })
    await teacher.watch.ask()
    await expect(phone.locator('.board')).toHaveAttribute('data-whole', 'false')
    await whenStill(phone)
    const { x, y } = await cellPoint(phone, corner)
    await phone.touchscreen.tap(x, y)
    await expect(messageLine(phone)).toContainText(`You chose (15, ${corner.y})`)
  }
  teacher.close()
})
