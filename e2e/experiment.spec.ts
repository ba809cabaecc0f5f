import { expect, test } from './support/fixtures.ts'
import { expectAccessible, openTab } from './support/room.ts'
import { downloadLines, press, TWO_WAYS, watchMaze } from './support/watch.ts'

test("the experiment runs the lab's exercise, gives a chart and a CSV, and can be cancelled", async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  await page.getByRole('button', { name: /^Experiment/ }).click()
  const dialog = page.getByRole('dialog')
  await press(page, 'Run')
  await expect(dialog.getByRole('status')).toHaveText('10 mazes: Perfect, 30x30')
  await expect(dialog.getByRole('listitem')).toHaveText(['Depth-first49.5%', 'Breadth-first51.3%'])
  await expectAccessible(page)
  const [header, ...rows] = await downloadLines(page, () => press(page, 'Download CSV'))
  const share = header.split(',').indexOf('share_visited')
  const byStack = rows.filter((row) => row.includes(',dfs,')).map((row) => Number(row.split(',')[share]))
  expect(rows).toHaveLength(20)
  expect(byStack.reduce((sum, each) => sum + each) / 10).toBeCloseTo(0.495, 3)

  await dialog.getByRole('radio', { name: 'Farthest' }).check()
  await press(page, 'Run')
  await expect(dialog.getByRole('listitem')).toHaveText(['Depth-first73.7%', 'Breadth-first99.8%'])
  await expect(dialog).toContainText('Goals on the farthest cell, no terrain')

  await dialog.getByLabel('Mazes').fill('1001')
  await expect(dialog.getByRole('alert')).toHaveText('An experiment runs on 1 to 1,000 mazes, not 1001.')
  await dialog.getByLabel('Mazes').fill('1000')
  await dialog.getByLabel('Width').fill('1000')
  await dialog.getByLabel('Height').fill('1000')
  await press(page, 'Run')
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/)
  await press(page, 'Cancel')
  await expect(dialog.getByRole('status')).toHaveText(/^Cancelled after \d+ of 1,000 mazes/)
  await expect(dialog.getByRole('listitem')).toHaveCount(2)
})

test('on a phone, the experiment charts what each search pays on terrain', async ({ server, openPhone }) => {
  const { links } = await server.createRoom()
  const phone = await openPhone(links.watch)
  await openTab(phone, 'Watch')
  await press(phone, 'Search')
  await phone.getByRole('button', { name: /^Experiment/ }).click()
  const dialog = phone.getByRole('dialog')
  await dialog.getByRole('checkbox', { name: 'Depth-first' }).uncheck()
  await dialog.getByRole('checkbox', { name: 'Dijkstra' }).check()
  await dialog.getByRole('checkbox', { name: 'A*' }).check()
  await dialog.getByLabel('Kind of maze').selectOption('field')
  await dialog.getByRole('switch', { name: 'Add terrain' }).check()
  await press(phone, 'Run')
  await expect(dialog.getByRole('figure')).toBeInViewport({ ratio: 1 })
  await dialog.getByRole('radio', { name: 'Cost' }).check()
  await expect(dialog.getByRole('listitem').locator('b')).toHaveText(['44', '31.4', '31.4'])
  await expect(dialog.getByRole('listitem')).toContainText([/lowest on \d of 10/, 'lowest on 10 of', 'lowest on 10 of'])
  await expectAccessible(phone)
})
