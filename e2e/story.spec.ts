import { cellColor, clickCell, dragCells, readBoard } from './support/board.ts'
import { cells, closedRows, expectBoard, stat } from './support/building.ts'
import { expect, test } from './support/fixtures.ts'
import { readResults, startRace, swipe, tapKeys, whenRacing } from './support/race.ts'
import { button, enter, linkState, messageLine, openSheet, openTab, rename, whenSaved } from './support/room.ts'

const MIDDLE = { x: 0.5, y: 0.5 }
const wallsOf = (rows) => rows.map((row) => row.replace(/[^#]/g, '.'))

test('two friends make a room, draw, walk, solve, race, and outlast a restart', async ({ server, page, openPhone }) => {
  const phone = await openPhone()
  const both = [page, phone]
  const expectSameWalls = () =>
    expect
      .poll(async () => new Set(await Promise.all(both.map(async (one) => wallsOf(await readBoard(one)).join()))).size)
      .toBe(1)

  await test.step('one press makes a room with a 21x21 maze, and its link brings a friend', async () => {
    await page.goto('/')
    await page.getByRole('button', { name: 'Build' }).click()
    await whenSaved(page)
    await enter(phone, page.url())
    await rename(page, 'Ford')
    await rename(phone, 'Wray')
    expect((await readBoard(page)).map((row) => row.length)).toEqual(Array(21).fill(21))
    await expectSameWalls()
  })

  await test.step('each sees the other press Randomize', async () => {
    await openSheet(phone)
    for (const [presser, other, name] of [
      [phone, page, 'Wray'],
      [page, phone, 'Ford'],
    ]) {
      const before = wallsOf(await readBoard(page))
      await button(presser, 'Randomize').first().click()
      await expect(messageLine(other)).toHaveText(new RegExp(`${name}.* randomized the maze`))
      await expect.poll(async () => wallsOf(await readBoard(page))).not.toEqual(before)
    }
    await phone.reload()
    await expectSameWalls()
  })

  await test.step('each sees the other draw', async () => {
    await page.getByLabel('Width').fill('5')
    await page.getByLabel('Height').fill('3')
    await button(page, 'Reset Maze').click()
    await expectBoard(phone, ...closedRows(5, 3))
    await dragCells(page, cells([0, 0], [4, 0], [4, 2]))
    await expectBoard(phone, '.....', '####.', '####.')
    await dragCells(phone, cells([2, 1], [2, 2]))
    await phone.mouse.move(0, 0)
    await expectBoard(page, '.....', '##.#.', '##.#.')
    await button(page, 'Place Explorer').click()
    await clickCell(page, { x: 0, y: 0 })
    await button(page, 'Place Goal').click()
    await clickCell(page, { x: 2, y: 2 })
    await page.mouse.move(0, 0)
    await expect.poll(() => cellColor(phone, { x: 2, y: 2 }, MIDDLE)).toBe('goal')
  })

  await test.step('each sees the other walk', async () => {
    const beside = { x: 0.3, y: 0.5 }
    for (const name of ['Left', 'Forward']) await button(phone, name).tap()
    await expect.poll(() => cellColor(page, { x: 1, y: 0 }, beside)).not.toBe('path')
    await tapKeys(page, 'EE')
    await expect.poll(() => cellColor(phone, { x: 2, y: 0 }, beside)).not.toBe('path')
  })

  await test.step('both watch the same search, from the explorer of whoever pressed Solve', async () => {
    await button(page, 'Solve').click()
    for (const one of both) {
      await expect(messageLine(one)).toContainText('2 steps')
      await expect(stat(one, 'Visited')).toHaveText('8')
      await expect.poll(() => cellColor(one, { x: 4, y: 1 })).toBe('visited')
      await expect.poll(() => cellColor(one, { x: 2, y: 1 }, MIDDLE)).toBe('accent')
    }
  })

  await test.step('they race, and both see who won', async () => {
    await openTab(page, 'Race')
    await page.getByRole('radio', { name: 'From Build' }).check()
    await startRace(page)
    await whenRacing(phone)
    await swipe(phone, 'EAST')
    await expect(phone.getByTestId('surroundings')).toContainText('south')
    await swipe(phone, 'SOUTH')
    await expect(messageLine(page)).toContainText('Wray has finished.')
    await tapKeys(page, 'EESS')
    await expect(phone.getByRole('heading', { name: 'You win!' })).toBeVisible()
    await expect
      .poll(() => readResults(page))
      .toEqual(['1 | Wray | time | 4 | 0 | +10 10', '2 | You | time | 4 | 0 | +8 8'])
  })

  await test.step('after a restart both come back by themselves to the same maze', async () => {
    for (const one of both) await openTab(one, 'Build')
    await server.stop()
    for (const one of both) await expect(linkState(one)).toHaveText(/Reconnecting|Offline/)
    await server.start()
    for (const one of both) await whenSaved(one)
    for (const one of both) {
      await expect.poll(async () => wallsOf(await readBoard(one))).toEqual(['.....', '##.#.', '##.#.'])
      await expect.poll(() => cellColor(one, { x: 2, y: 2 }, MIDDLE)).toBe('goal')
    }
    await button(phone, 'Fill').tap()
    await clickCell(phone, { x: 4, y: 2 })
    await phone.mouse.move(0, 0)
    await expect.poll(() => cellColor(page, { x: 4, y: 2 })).toBe('hedge')
  })
})
