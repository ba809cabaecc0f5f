import type { Page } from '@playwright/test'
import { rulesOf } from '../packages/model/src/exercises/marking.ts'
import { type OpenSheet, openSheet, type Sheet } from '../packages/model/src/exercises/sheet.ts'
import type { Task } from '../packages/model/src/exercises/task.ts'
import { drawnMaze } from '../packages/model/src/lessons/built-in/drawn.ts'
import { runSearch } from '../packages/model/src/search/searches.ts'
import { joinRoom } from '../packages/sdk/src/join-room.ts'
import { BREADTH_FIRST, DEPTH_FIRST, granted, workOut } from '../packages/server/src/testing/pupils.ts'
import { cellPoint, dragCells, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import {
  button,
  chooseInRoomMenu,
  enter,
  expectAccessible,
  joinAs,
  openTab,
  rename,
  whenSaved,
} from './support/room.ts'
import { downloadLines, press, runProgram } from './support/watch.ts'

/** The maze that this page is working on, read as a second tab of the same seat would. */
async function sheetOf(page: Page): Promise<OpenSheet> {
  await expect(button(page, 'Hand in')).toBeVisible()
  await whenStill(page)
  const room = await joinRoom(page.url(), { token: await page.evaluate(() => history.state.token) })
  const { work } = await granted(room.send('get-work', {}))
  room.close()
  const shown = await page.evaluate(() => history.state.exercise)
  return openSheet(work.find(({ exercise }) => exercise === shown)?.sheet as Sheet)
}

async function tap(page: Page, { maze }: OpenSheet, cells: readonly number[]): Promise<void> {
  for (const cell of cells) {
    const { x, y } = await cellPoint(page, maze.positionOf(cell))
    await page.touchscreen.tap(x, y)
  }
}

test('a teacher sets an exercise for a class of 35, and a pupil on a phone slips, is shown why, and gets it right', async ({
  server,
  page: teacher,
  openPhone,
}) => {
  test.slow()
  const { links } = await server.createRoom()
  await enter(teacher, links.host)
  await openTab(teacher, 'Watch')
  const phone = await openPhone()
  await enter(phone, links.play)
  await rename(phone, 'Sam')
  const others = await Promise.all(Array.from({ length: 34 }, (_, n) => joinAs(links.play, `Pupil ${n + 1}`)))

  await button(teacher, /^Set an exercise/).click()
  await expect(button(teacher, 'Depth-first order')).toBeVisible()
  await expectAccessible(teacher)
  await press(teacher, 'Depth-first order')
  const sheet = await sheetOf(phone)
  await Promise.all(
    others.slice(0, 30).map(async (pupil, n) => {
      const { work } = await granted(pupil.exercises.start(1))
      if (n >= 24) return pupil.exercises.noteProgress(work, n - 23)
      await pupil.exercises.handIn(work, workOut(n % 3 === 0 ? BREADTH_FIRST : DEPTH_FIRST, work))
    }),
  )

  // Sam works the maze with a queue. Nothing that a classmate does calls Sam away.
  expect(await runProgram('--program', 'node examples/solver.js', '--room', links.play)).toContain('It is playing')
  await granted(others[33].solve({ playing: false }))
  await granted(others[33].watch.ask())
  await granted(others[33].watch.cancelQuestion())
  // Neither a slip of the finger, a reload nor a lost connection costs a cell.
  const byQueue = rulesOf(BREADTH_FIRST).solve(sheet)
  await tap(phone, sheet, [...byQueue.slice(0, 3), byQueue[7]])
  await press(phone, 'Undo')
  const tile = teacher.getByRole('listitem').filter({ hasText: 'Sam' })
  await expect(tile).toContainText('At step 3')
  await phone.reload()
  await expect(phone.getByText('3 of 8')).toBeVisible()
  await whenStill(phone)
  await expectAccessible(phone)
  await server.kill()
  await tap(phone, sheet, byQueue.slice(3))
  await button(phone, 'Hand in').dblclick()
  await server.start()

  await expect(phone.getByText('You took an older cell. A stack gives back the newest')).toBeVisible()
  const right = rulesOf(DEPTH_FIRST).solve(sheet)
  const { x, y } = sheet.maze.positionOf(right.find((cell, place) => cell !== byQueue[place]) as number)
  await expect(button(phone, 'Play')).toBeVisible()
  await expect(phone.getByRole('list', { name: 'The start of the stack' }).getByRole('listitem').first()).toHaveText(
    `(${x}, ${y})`,
  )
  await expectAccessible(phone)
  await expect(tile).toContainText(/Wrong at step \d.*1 try/)
  await expect(teacher.getByText('9 pupils: Took an older cell instead of the newest')).toBeVisible()

  await press(phone, 'Try again')
  const second = await sheetOf(phone)
  await tap(phone, second, rulesOf(DEPTH_FIRST).solve(second))
  await press(phone, 'Hand in')
  await expect(phone.getByRole('heading', { name: 'Right · 100%' })).toBeVisible()
  await expect(tile).toContainText(/Right.*best 100%/)
  await expectAccessible(teacher)
  const lines = await downloadLines(teacher, () => press(teacher, 'Download marks'))
  expect(lines).toHaveLength(36)
  expect(lines.at(-1)).toMatch(/^1,Depth-first order,1,Sam,right,2,\d+,100,\d,Took an older cell/)

  await press(teacher, 'Projector view')
  await expect(teacher.getByRole('list', { name: 'The class' }).getByRole('listitem')).toHaveCount(35)
  await expect(teacher.locator('main')).not.toContainText(/Sam|Pupil \d/)
  await press(teacher, 'Play it, with no name')
  await expect(teacher.getByText('A stack gives back the newest')).toBeVisible()
  await expect(teacher.locator('main')).not.toContainText(/Sam|Pupil \d/)
  for (const pupil of others) pupil.close()
})

test('homework is offered with no host present, and can be done by keyboard or by dragging', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Ada')
  const stack: Task = { kind: 'container', search: 'dfs' }
  await host.send('set-settings', { onlyHostLeads: true })
  for (const task of [{ kind: 'cheapest' } as const, BREADTH_FIRST, stack]) await host.exercises.set(task)
  await host.send('change-exercise', { exercise: 2, isOpen: false })
  // The host also leaves in the middle of a lesson.
  const slides = [{ maze: drawnMaze('S.G'), caption: 'Walk' }]
  const { id: lesson } = await granted(host.send('save-lesson', { title: 'Stacks', slides }))
  await granted(host.send('show-slide', { lesson }))
  host.close()

  await enter(page, links.play)
  const offer = page.getByRole('region', { name: 'Open exercises' })
  await expect(offer).toContainText('What the stack holds1 more')
  await expectAccessible(page)
  await press(page, 'Start')
  const sheet = await sheetOf(page)
  let at = sheet.start
  for (const cell of [...rulesOf(stack).solve(sheet)].reverse()) {
    const to = sheet.maze.positionOf(cell)
    for (let n = 0; n < Math.abs(to.x - at.x); n++) await page.keyboard.press(to.x > at.x ? 'ArrowRight' : 'ArrowLeft')
    for (let n = 0; n < Math.abs(to.y - at.y); n++) await page.keyboard.press(to.y > at.y ? 'ArrowDown' : 'ArrowUp')
    for (const key of ['Enter', 'Backspace', 'Space']) await page.keyboard.press(key)
    at = to
  }
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByText('Your stack is upside down.')).toBeVisible()

  await page.keyboard.press('Escape')
  await expect(page.getByRole('tabpanel')).toBeFocused()
  await expect(offer).toContainText('The cheapest trail')
  await press(page, 'Start')
  const { maze, start, goal } = await sheetOf(page)
  await dragCells(page, runSearch(maze, start, goal, { search: 'bfs' }).trail?.positions() ?? [])
  await press(page, 'Hand in')
  await expect(page.getByText('Your trail has the fewest steps, but a longer one costs less.')).toBeVisible()

  await openTab(page, 'Build')
  await whenSaved(page)
  await expect(offer).toBeHidden()
  await chooseInRoomMenu(page, 'Exercises')
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/stack.*0%/, /Closed/, /cheapest.*%/])
  await expectAccessible(page)
})

test("a lesson's exercise puts no name on the teacher's screen unasked, and outlasts a restart", async ({
  server,
  page: teacher,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(teacher, links.host)
  const phone = await openPhone(links.play)
  const [clicker, kim] = [await joinAs(links.host, 'Ada'), await joinAs(links.play, 'Kim')]
  const slide = { maze: drawnMaze('S.G'), caption: 'Yours', watch: { searches: ['dfs'], visits: 0 } } as const
  const slides = [{ ...slide, exercise: DEPTH_FIRST }]
  const { id: lesson } = await granted(clicker.send('save-lesson', { title: 'Stacks', slides }))
  await granted(clicker.send('show-slide', { lesson }))
  await expect(phone.getByText('Yours')).toBeVisible()
  await granted(clicker.lesson.next())
  const grid = teacher.getByRole('list', { name: 'The class' })
  await expect(grid.getByRole('listitem')).toHaveText(['Started', 'Not started'])

  const sheet = await sheetOf(phone)
  await server.kill()
  await server.start()
  await tap(phone, sheet, rulesOf(DEPTH_FIRST).solve(sheet))
  await press(phone, 'Hand in')
  await expect(phone.getByRole('heading', { name: 'Right · 100%' })).toBeVisible()
  await press(teacher, 'End the lesson')
  await expect(grid.getByRole('listitem')).toHaveText(['Right', 'Not started'])
  await expect(teacher.getByRole('region', { name: 'Lesson' })).toBeHidden()
  await expect(grid).not.toContainText('Kim')
  await press(teacher, 'Show names')
  await expect(grid).toContainText(/Right.*100%/)
  await expect(grid).toContainText('Kim')
  for (const room of [clicker, kim]) room.close()
})
