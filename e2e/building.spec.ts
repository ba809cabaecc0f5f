import { toText } from '@mazemates/model/formats/text'
import { GENERATOR_NAMES } from '@mazemates/model/generators/generators'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { cellColor, clickCell, dragCells, photograph, whenStill } from './support/board.ts'
import { cells, closedRows, expect, expectBoard, pointAt, press, stat, test } from './support/building.ts'
import { button, expectAccessible, messageLine, openSheet, openTab } from './support/room.ts'

const MIDDLE = { x: 0.5, y: 0.5 }

/** The cells with more red in them than green, which neither hedge nor path has by much. */
async function reddened(page) {
  const { colorAt, scale, width, height } = await photograph(page)
  const all = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }))
  return all.filter(({ x, y }) => {
    const color = colorAt((x + 0.2) * scale, (y + 0.5) * scale)
    const [red, green] = Buffer.from(color.slice(1), 'hex')
    return color.startsWith('#') && red - green > 10
  })
}

test("the labs' tools build a maze on two screens, and its explorer walks", async ({ site, page, openPhone }) => {
  await site.open('S.G')
  const phone = await openPhone(site.links.play)
  await page.getByLabel('Width').fill('5')
  await page.getByLabel('Height').fill('3')
  await button(page, 'Reset Maze').click()
  await expectBoard(page, ...closedRows(5, 3))
  await expect(page.getByTestId('verdict')).toHaveText('It needs an explorer and a goal')

  await dragCells(page, cells([0, 0], [4, 0], [4, 2]))
  await clickCell(page, { x: 1, y: 1 })
  await button(page, 'Fill').click()
  await clickCell(page, { x: 0, y: 0 })
  await expectBoard(page, '#....', '#.##.', '####.')
  await expectBoard(phone, '#....', '#.##.', '####.')
  await expect(stat(page, 'Open')).toHaveText('7')
  await expect(stat(page, 'Closed')).toHaveText('8')

  await button(page, 'Place Explorer').click()
  await clickCell(page, { x: 1, y: 0 })
  await button(page, 'Place Goal').click()
  await clickCell(page, { x: 4, y: 2 })
  await page.mouse.move(0, 0)
  await site.expectSaved('#S...', '#.##.', '####G')
  await expect(page.getByTestId('verdict')).toHaveText('Solvable in 5 steps')
  await expect.poll(() => cellColor(phone, { x: 4, y: 2 }, MIDDLE)).toBe('goal')

  for (const name of ['Left', 'Forward', 'Right']) await button(phone, name).tap()
  await expect
    .poll(() => [...site.colleague.state.explorers.values()].map(({ position, heading }) => [position.x, heading]))
    .toContainEqual([2, 'SOUTH'])
  await expectAccessible(page)
  await expectAccessible(phone)
  await openSheet(phone)
  await expect(button(phone, 'Reset Maze')).toBeVisible()
  await expectAccessible(phone)
})

test('a drag of two pointer events 30 cells apart gives a line that an explorer can walk', async ({ site, page }) => {
  await site.open(`S${'#'.repeat(30)}`, ...closedRows(31, 10), `${'#'.repeat(30)}G`)
  await dragCells(page, cells([0, 0], [30, 11]))
  await expect(page.getByTestId('verdict')).toHaveText('Solvable in 41 steps')
  await expect.poll(() => site.colleague.puzzle.maze.count('OPEN')).toBe(42)
})

test('a cell that would open a 2x2 square shows that square before the click, and is refused', async ({
  site,
  page,
}) => {
  await site.open('####', '#..#', '#.##')
  await pointAt(page, 2, 2)
  await expect(page.getByText('(2, 2) closed, would open a 2x2 square')).toBeVisible()
  await expect.poll(() => reddened(page)).toEqual(cells([1, 1], [2, 1], [1, 2], [2, 2]))
  await pointAt(page, 3, 1)
  await expect.poll(() => reddened(page)).toEqual([])

  await clickCell(page, { x: 2, y: 2 })
  await expect(messageLine(page)).toHaveText('That cell stays closed: clearing it would open a 2x2 square.')
  await dragCells(page, cells([0, 0], [3, 0]))
  await site.expectSaved('..#.', '#..#', '#.##')
  await clickCell(page, { x: 0, y: 2 })
  await expect(messageLine(page)).toHaveText('')
})

test('the ends cannot be filled or put in a wall, and a size that cannot be is explained', async ({ site, page }) => {
  await site.open('S.G', '###')
  await button(page, 'Place Goal').click()
  await clickCell(page, { x: 1, y: 1 })
  await expect(messageLine(page)).toHaveText('The goal needs an open cell, and that one is a wall.')
  await button(page, 'Fill').click()
  await dragCells(page, cells([0, 0], [2, 0]))
  await expect(messageLine(page)).toHaveText('The start and the goal stay open. Place them elsewhere first.')

  await page.getByLabel('Kind of maze').selectOption('Braided')
  await button(page, 'Randomize').click()
  await expect(messageLine(page)).toContainText('A braided maze needs at least 3x3 cells')
  await page.getByLabel('Width').fill('2049')
  await button(page, 'Reset Maze').click()
  await expect(messageLine(page)).toContainText('1 to 2,048 cells a side')
  await site.expectSaved('S#G', '###')
})

test('Randomize makes the chosen kind from the seed, and Undo brings back the maze before', async ({ site, page }) => {
  await site.open('S.G')
  await expect(page.getByLabel('Kind of maze').locator('option')).toHaveCount(GENERATOR_NAMES.length)
  await page.getByLabel('Kind of maze').selectOption('Wilson')
  await page.getByLabel('Width').fill('11')
  await page.getByLabel('Height').fill('7')
  await page.getByLabel('Seed').fill('42')
  await button(page, 'Randomize').click()
  await site.expectSaved(...toText(randomPuzzle({ width: 11, height: 7, generator: 'wilson', seed: 42 })).split('\n'))
  await expect(messageLine(page)).toContainText('Wilson, seed 42')
  await button(page, 'Undo').click()
  await site.expectSaved('S.G')
  await expect(page.getByLabel('Width')).toHaveValue('3')
})

test('Solve uses the chosen stack, and its marks are counted until the maze changes', async ({ site, page }) => {
  await site.open('..S..', '.###.', '.....', '####G')
  await page.getByRole('radio', { name: 'ListStack' }).check()
  await button(page, 'Solve').click()
  await expect(page.getByRole('tab', { name: 'Watch' })).toHaveAttribute('aria-selected', 'true')
  await expect.poll(() => site.colleague.watch.playback?.recipe).toMatchObject({ container: 'ListStack' })

  await openTab(page, 'Build')
  await expect(page.getByRole('radio', { name: 'ListStack' })).toBeChecked()
  await expect(stat(page, 'Visited')).toHaveText('9')
  await expect(stat(page, 'Open')).toHaveText('4')
  await expect.poll(() => cellColor(page, { x: 0, y: 2 })).toBe('visited')
  expect(await cellColor(page, { x: 1, y: 2 }, MIDDLE)).toBe('trail')
  await clickCell(page, { x: 0, y: 3 })
  await expect(stat(page, 'Visited')).toHaveText('0')
  await expect.poll(() => cellColor(page, { x: 1, y: 2 }, MIDDLE)).toBe('path')
})

test('a line, a filled rectangle, a re-carved one and Resize each do their part', async ({ site, page }) => {
  await site.open(...closedRows(9, 5))
  await button(page, 'Line').click()
  await dragCells(page, cells([0, 0], [3, 4], [8, 0]))
  await site.expectSaved('.........', ...closedRows(9, 4))

  await button(page, 'Re-carve').click()
  await dragCells(page, cells([8, 4], [0, 1]))
  await expect.poll(() => site.colleague.puzzle.maze.count('OPEN')).toBeGreaterThan(20)
  expect(toText(site.colleague.puzzle).split('\n')[0]).toBe('.........')

  await button(page, 'Rectangle').click()
  await dragCells(page, cells([0, 1], [8, 4]))
  await dragCells(page, cells([1, 0], [2, 1]))
  await page.getByLabel('Width').fill('5')
  await page.getByLabel('Height').fill('6')
  await button(page, 'Resize').click()
  await expectBoard(page, '.##..', ...closedRows(5, 5))
})

test('a spectator, and a player under "Only I lead", see only what they can use', async ({
  site,
  page,
  openDesktop,
}) => {
  await site.open('S.G', '###')
  const spectator = await openDesktop(site.links.watch)
  await expect(spectator.getByTestId('verdict')).toHaveText('Solvable in 2 steps')
  await clickCell(spectator, { x: 1, y: 1 })
  for (const name of ['Clear', 'Forward', 'Undo', 'Randomize', 'Solve', 'Import']) {
    await expect(button(spectator, name)).toHaveCount(0)
  }
  await expect(button(spectator, 'Export')).toBeVisible()
  await expectAccessible(spectator)

  await page.goto('about:blank')
  const player = await openDesktop(site.links.play)
  await whenStill(player)
  await pointAt(player, 0, 1)
  await player.mouse.down()
  await site.colleague.send('set-settings', { onlyHostLeads: true })
  await expect(button(player, 'Clear')).toHaveCount(0)
  await player.mouse.up()
  await expect(button(player, 'Forward')).toBeVisible()
  await expect(stat(player, 'Open')).toHaveText('3')
  await site.expectSaved('S.G', '###')
})

test('Undo and Redo are greyed out while they have nothing to do, even after a reload', async ({ site, page }) => {
  async function expectEnabled(undo, redo) {
    await expect(button(page, 'Undo')).toBeEnabled({ enabled: undo })
    await expect(button(page, 'Redo')).toBeEnabled({ enabled: redo })
  }
  await site.open('###')
  await expectEnabled(false, false)
  await clickCell(page, { x: 1, y: 0 })
  await expectEnabled(true, false)
  await press(page, 'Control+z')
  await expectEnabled(false, true)
  await page.reload()
  await expectEnabled(false, true)
  await site.colleague.reset()
  await expectEnabled(false, false)
})
