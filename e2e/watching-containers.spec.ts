import { cellColor, readBoard } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { button, expectAccessible, joinAs, messageLine, openSheet } from './support/room.ts'
import {
  chooseMore,
  entries,
  expectStep,
  press,
  readCounts,
  scrubTo,
  solveTo,
  TWO_WAYS,
  watchMaze,
} from './support/watch.ts'

/** Depth-first leaves an entry behind at every tooth. */
const COMB = ['S...................G', '.#.#.#.#.#.#.#.#.#.##']
/** Breadth-first's queue never outgrows its ring here. */
const CROSS = ['###.###', '###.###', '###.###', '...S...', '###.###', '###.###', '###G###']

test('the stack is listed top first, and pointing, focus or a tap lights the cell', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  await solveTo(page, 5)
  await expect(entries(page)).toHaveText(['[1](1, 0)top1 step', '[0](3, 0)1 step'])
  const east = { x: 3, y: 0 }
  expect(await cellColor(page, east)).toBe('waiting')

  await entries(page).last().hover()
  await expect.poll(() => cellColor(page, east)).toMatch(/^#/)
  await page.mouse.move(0, 0)
  await expect.poll(() => cellColor(page, east)).toBe('waiting')
  await entries(page).last().focus()
  await expect.poll(() => cellColor(page, east)).toMatch(/^#/)

  const phone = await openPhone(links.watch)
  await expectStep(phone, 5)
  await openSheet(phone)
  await expect.poll(() => cellColor(phone, east)).toBe('waiting')
  await entries(phone).last().tap()
  await expect.poll(() => cellColor(phone, east)).toMatch(/^#/)
  await expectAccessible(phone)
})

test('an ArrayStack doubles at its ninth entry, and a ListStack chains the same entries', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, COMB)
  await solveTo(page, 0)
  const slots = page.locator('.watch-slot')
  await expect(page.getByTestId('slots')).toHaveText('0 of 8 slots')
  await press(page, 'Go to the next doubling')
  await expect(page.getByTestId('slots')).toHaveText('Doubled: 8 to 16 slots')
  await expect(slots).toHaveCount(16)
  await expect(slots.and(page.locator('.full'))).toHaveCount(9)
  const step = Number(await page.getByRole('slider').inputValue())
  const cells = await entries(page).locator('b').allTextContents()
  await expectAccessible(page)
  await press(page, 'Step back')
  await expect(page.getByTestId('slots')).toHaveText('8 of 8 slots')

  await solveTo(page, step, 'Depth-first', 'ListStack')
  await expect(slots).toHaveCount(0)
  await expect(page.locator('.chain .watch-entry b')).toHaveText(cells)
  await expect(page.locator('.chain code')).toHaveText('null')
})

test('an ArrayQueue goes round its ring, and a heap lists the lowest priority first', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, CROSS)
  await solveTo(page, 22, 'Breadth-first')
  await expect(page.getByTestId('slots')).toHaveText('4 of 8 slotsFront at 6')
  await expect(entries(page).locator('small')).toHaveText(['[6]', '[7]', '[0]', '[1]'])
  await expect(page.locator('.ring circle.full')).toHaveCount(4)

  await solveTo(page, 7, 'A*')
  await expect(entries(page).first()).toHaveText('(3, 4)nextf = 1 + 2 = 3')
  await expect(entries(page).locator('span')).toHaveText([/= 3$/, /= 5$/, /= 5$/, /= 5$/])
})

test('a carving starts from walls, shows its stack, and ends on the new maze of the room', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  await page.getByRole('button', { name: /^Carve a maze/ }).click()
  await page.getByLabel('Width').fill('2048')
  await page.getByLabel('Height').fill('2048')
  await expect(page.getByRole('alert')).toContainText('more than a phone can hold. The most is 1024x1024')
  await expect(button(page, 'Carve')).toBeDisabled()
  await page.getByLabel('Width').fill('6')
  await page.getByLabel('Height').fill('4')
  await page.getByLabel('Seed').fill('7')
  await page.getByRole('radio', { name: 'ListStack' }).check()
  await expectAccessible(page)
  await press(page, 'Carve')

  await scrubTo(page, 0)
  await expectStep(page, 0)
  expect(await readBoard(page)).toEqual(['######', '######', '######', '######'])
  expect(await readCounts(page)).toEqual(['0', '24', '0'])
  await press(page, 'Step forward')
  await expect(page.locator('.chain .watch-entry')).toHaveText(['(0, 0)top'])

  await press(page, 'To the end')
  await expect(messageLine(page)).toHaveText('The maze is carved: Perfect, 6x4, seed 7.')
  const friend = await joinAs(links.watch, 'Otto')
  const isWall = [...(await readBoard(page)).join('')].map((letter) => letter === '#')
  expect(isWall).toEqual([...friend.puzzle.maze.cells].map((cell) => cell === 0))
  friend.close()
})

test('on a small projector a long stack covers neither the join code nor the controls', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, [...COMB, ...Array(18).fill('#'.repeat(21))])
  await solveTo(page, 60)
  await chooseMore(page, 'Projector view')
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height })
    for (const part of [page.getByTestId('join-code'), page.getByRole('slider'), page.getByLabel('Steps a second')]) {
      await expect(part).toBeInViewport({ ratio: 1 })
      await part.click({ trial: true })
    }
  }
})
