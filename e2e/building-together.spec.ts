import { parseText } from '@mazemates/model/formats/text'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import { boardCamera, cellColor, cellPoint, dragCells, whenStill } from './support/board.ts'
import { cells, closedRows, expect, expectBoard, goOffline, pointAt, stat, test } from './support/building.ts'
import { button, enter, expectAccessible, messageLine, openTab, whenSaved } from './support/room.ts'

const MIDDLE = { x: 0.5, y: 0.5 }

test('others see my cursor and my stroke in my colour, and it is saved only when let go', async ({
  site,
  page,
  openDesktop,
}) => {
  await site.open(...closedRows(7, 3))
  const color = SEAT_COLORS[site.colleague.state.seats[1].color]
  const friend = await openDesktop(site.links.play)
  await whenStill(friend)
  await pointAt(page, 0, 1)
  const { scale } = await boardCamera(friend)
  const belowTheTip = { x: 0.5 + 5 / scale, y: 0.5 + 6 / scale }
  await expect.poll(() => cellColor(friend, { x: 0, y: 1 }, belowTheTip)).toBe(color)
  await page.mouse.down()
  await pointAt(page, 4, 1)
  await expect.poll(() => cellColor(friend, { x: 2, y: 1 }, MIDDLE)).toBe(color)
  await expect(stat(page, 'Open')).toHaveText('5')
  await expect(stat(friend, 'Open')).toHaveText('0')

  await page.mouse.up()
  await page.mouse.move(0, 0)
  await expectBoard(friend, '#######', '.....##', '#######')
  await expect.poll(() => cellColor(friend, { x: 2, y: 1 }, MIDDLE)).toBe('path')
})

test('undo takes back only my cells that nobody changed, and opens no 2x2 square', async ({ site, page }) => {
  await site.open('......', '######', '######')
  await button(page, 'Fill').click()
  await dragCells(page, cells([0, 0], [5, 0]))
  await site.expectSaved(...closedRows(6, 3))
  await site.colleague.edit({ tool: 'clear', cells: cells([0, 1], [1, 1], [5, 0]) })
  await site.colleague.edit({ tool: 'fill', cells: cells([5, 0]) })

  await page.keyboard.press('Control+z')
  await expect(messageLine(page)).toContainText('Undone, but 2 cells had to stay')
  await expectBoard(page, '.#...#', '..####', '######')
  await page.keyboard.press('Control+Shift+z')
  await expectBoard(page, '######', '..####', '######')
  await expect(button(page, 'Redo')).toBeDisabled()
  await page.keyboard.press('Control+Shift+z')
  await expect(messageLine(page)).toHaveText('You have nothing to redo on this maze.')
})

test('strokes drawn offline are judged on return, once each, and all screens agree', async ({
  site,
  page,
  openDesktop,
}) => {
  await site.open(...closedRows(5, 4))
  const friend = await openDesktop()
  await enter(friend, site.links.play)
  await goOffline(page)
  await dragCells(page, cells([0, 1], [2, 1]))
  await dragCells(page, cells([0, 3], [4, 3]))
  await expectBoard(page, '#####', '...##', '#####', '.....')
  await dragCells(friend, cells([0, 0], [1, 0]))
  await friend.mouse.move(0, 0)
  await site.expectSaved('..###', ...closedRows(5, 3))

  await page.context().setOffline(false)
  await whenSaved(page)
  await expect(messageLine(page)).toContainText('would open a 2x2 square')
  for (const screen of [page, friend]) await expectBoard(screen, '..###', '.#.##', '#####', '.....')
  expect(site.colleague.state.built.version).toBe(3)
})

test('a stroke never lands on a maze that replaced its own, whether on its way or still in hand', async ({
  site,
  page,
}) => {
  await site.open(...closedRows(5, 3))
  await goOffline(page)
  await dragCells(page, cells([0, 1], [4, 1]))
  await site.colleague.reset()
  await page.context().setOffline(false)
  await expect(messageLine(page)).toHaveText('The maze was replaced. Your work is kept in History.')
  await button(page, 'Not now').click()
  await expectBoard(page, ...closedRows(5, 3))

  for (const width of [5, 6]) {
    await pointAt(page, 0, 0)
    await page.mouse.down()
    await expect(stat(page, 'Open')).toHaveText('1')
    await site.colleague.reset({ width })
    await expect(stat(page, 'Open')).toHaveText('0')
    await pointAt(page, 3, 0)
    await page.mouse.up()
    await expect(messageLine(page)).toHaveText('The maze was replaced while you drew, so your stroke was dropped.')
    await expectBoard(page, ...closedRows(width, 3))
  }
})

test('one finger draws, and a second drops the stroke and pinches', async ({ site, openPhone }) => {
  await site.colleague.import(parseText(closedRows(12, 12).join('\n')))
  const phone = await openPhone(site.links.play)
  await whenStill(phone)
  const screen = await phone.context().newCDPSession(phone)
  const touch = (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })
  const [a, b, c, d, e] = await Promise.all(
    cells([2, 1], [6, 1], [3, 6], [5, 6], [8, 6]).map((cell) => cellPoint(phone, cell)),
  )
  await touch('touchStart', a)
  await touch('touchMove', b)
  await touch('touchEnd')
  const drawn = [...closedRows(12, 1), '##.....#####', ...closedRows(12, 10)]
  await site.expectSaved(...drawn)

  const { scale } = await boardCamera(phone)
  await touch('touchStart', c)
  await touch('touchMove', d)
  await expect(stat(phone, 'Open')).toHaveText('8')
  await touch('touchStart', d, e)
  await touch('touchMove', c, e)
  await touch('touchEnd')
  await expect.poll(async () => (await boardCamera(phone)).scale).toBeGreaterThan(scale)
  await expect(stat(phone, 'Open')).toHaveText('5')
  await whenSaved(phone)
  await site.expectSaved(...drawn)
})

test("I follow someone's view, even through another follower, until I move my own", async ({
  site,
  page,
  openDesktop,
}) => {
  await site.open(...closedRows(60, 60))
  const { name } = site.colleague.state.seats[1]
  const friend = await openDesktop(site.links.watch)
  await whenStill(friend)
  await button(friend, 'Follow').click()
  await friend.getByRole('menuitem', { name }).click()
  await expect(friend.getByText(`Following ${name}`)).toBeVisible()
  await expectAccessible(friend)

  const before = await boardCamera(page)
  await pointAt(page, 50, 10)
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -120)
  await expect.poll(async () => (await boardCamera(page)).scale).toBeGreaterThan(2 * before.scale)
  const middleOf = async (screen) => {
    const { left, top, scale } = await boardCamera(screen)
    const { width, height } = await screen.locator('.board').boundingBox()
    return { x: (width / 2 - left) / scale, y: (height / 2 - top) / scale }
  }
  await expect(async () => {
    const [mine, theirs] = await Promise.all([page, friend].map(middleOf))
    expect(mine.x).toBeGreaterThan(35)
    expect(Math.hypot(mine.x - theirs.x, mine.y - theirs.y)).toBeLessThan(1)
  }).toPass()

  await button(page, 'Follow').click()
  await page.getByRole('menuitem', { name: 'Mia' }).click()
  await expect(page.getByText('Mia is not in Build')).toBeVisible()
  site.colleague.point({ view: { x: 5, y: 40, width: 10, height: 10 } })
  await expect(async () => {
    const { x, y } = await middleOf(friend)
    expect(Math.hypot(x - 10, y - 45)).toBeLessThan(1)
  }).toPass()

  await button(friend, 'Zoom out').click()
  await expect(friend.getByText(`Following ${name}`)).toBeHidden()
})

test('History keeps a named version and the maze that was replaced, and restoring can be undone', async ({
  site,
  page,
  openPhone,
}) => {
  await site.open('S.#', '#.G')
  await button(page, 'History').click()
  const history = page.getByRole('dialog', { name: 'History' })
  await history.getByRole('textbox').fill('<b>Ours</b>')
  await button(page, 'Save').click()
  const named = history.getByRole('listitem').filter({ hasText: '<b>Ours</b>' })
  const opacities = await named
    .locator('canvas')
    .evaluate((canvas) => [...canvas.getContext('2d').getImageData(0, 0, 3, 2).data].filter((_, at) => at % 4 === 3))
  expect(opacities).toEqual([255, 255, 0, 0, 255, 255])
  await site.colleague.reset()
  await expect(history.getByRole('listitem').first()).toContainText('Before Mia reset the maze')
  await expectAccessible(page)

  await named.getByRole('button', { name: /^Restore/ }).click()
  await site.expectSaved('S.#', '#.G')
  await button(page, 'Undo').click()
  await site.expectSaved('###', '###')

  const phone = await openPhone(site.links.play)
  await phone.locator('.panel-handle').tap()
  await button(phone, 'History').tap()
  await expect(button(phone, 'Restore <b>Ours</b>')).toBeVisible()
  await expect(phone.getByRole('button', { name: /^Delete/ })).toHaveCount(0)
  await expectAccessible(phone)

  await button(page, 'History').click()
  await named.getByRole('button', { name: /^Delete/ }).click()
  await button(page, 'Delete').click()
  await expect(named).toHaveCount(0)
})

test("during the host's question a player's tools are off, with the reason", async ({ site, page }) => {
  await site.colleague.import(parseText('S....G'))
  await site.colleague.solve()
  await site.colleague.watch.ask()
  await enter(page, site.links.play)
  await openTab(page, 'Build')
  await expect(page.getByText('The maze is locked while the question is open.')).toBeVisible()
  for (const name of ['Clear', 'Randomize', 'Import', 'Undo']) await expect(button(page, name)).toHaveCount(0)
  await site.colleague.watch.cancelQuestion()
  await expect(button(page, 'Clear')).toBeVisible()
})
