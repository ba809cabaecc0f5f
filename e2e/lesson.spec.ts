import type { Locator } from '@playwright/test'
import { cellColor } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { pressKeyAt } from './support/presses.ts'
import {
  button,
  enter,
  expectAccessible,
  joinAs,
  messageLine,
  openInvite,
  openPeople,
  openTab,
  rename,
  whenSaved,
} from './support/room.ts'
import { chooseMore, expectStep, press, solveTo, TWO_WAYS, watchMaze } from './support/watch.ts'

/** Tabs to a control, and presses keys on it. */
async function useByKeyboard(control: Locator, ...keys: string[]): Promise<void> {
  const { keyboard } = control.page()
  await expect(control).toBeEnabled()
  for (let tabs = 0; tabs < 80; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) break
    await keyboard.press('Tab')
  }
  await expect(control).toBeFocused()
  for (const key of keys) await keyboard.press(key)
}

test('a teacher gives the lesson on a projector by keyboard alone', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await page.setViewportSize({ width: 1920, height: 1080 })
  await watchMaze(page, links.host, TWO_WAYS)
  await useByKeyboard(button(page, /^Keep the controls/), 'Enter')
  await useByKeyboard(button(page, /^Projector view/), 'Enter')
  const pupil = await joinAs(links.play, 'Otto')
  await useByKeyboard(button(page, 'Lock the room'), 'Enter')
  await expect(page.getByText('2 people here · locked')).toBeVisible()
  await expect(joinAs(links.play, 'Stranger')).rejects.toMatchObject({ code: 'locked' })

  await page.keyboard.press('PageDown')
  await expectStep(page, 0)
  await pupil.until(() => pupil.watch.playback !== null)
  expect(pupil.watch.playhead).toMatchObject({ step: 0, playing: false })
  for (const attempt of [pupil.randomize({}), pupil.solve({ search: 'bfs' }), pupil.watch.takeOver()]) {
    expect(await attempt).toMatchObject({ code: 'forbidden' })
  }
  for (let step = 0; step < 5; step++) await page.keyboard.press('PageDown')
  await page.keyboard.press('q')
  await pupil.until(() => pupil.watch.question !== null)
  await pupil.watch.guess({ x: 1, y: 0 })
  await expect(page.getByTestId('answered')).toHaveText('1 of 1 answered')
  await page.keyboard.press('PageDown')
  await expect(messageLine(page)).toHaveText('The next cell was (1, 0). 1 of 1 got it.')
  await pressKeyAt(page, 'PageDown', Date.now() + 1000)
  await expect(messageLine(page)).toBeEmpty()

  await useByKeyboard(page.getByRole('combobox', { name: 'Search' }), 'ArrowDown')
  await useByKeyboard(button(page, 'Solve'), 'Enter')
  await expect(page.getByRole('heading', { name: 'Breadth-first' })).toBeVisible()
  await useByKeyboard(button(page, 'Compare'), 'Enter')
  await useByKeyboard(page.getByRole('dialog').getByRole('button', { name: 'Compare' }), 'Enter')
  await expect(page.getByRole('figure')).toHaveCount(2)
  await expect(page.getByRole('dialog')).toBeHidden()
  await pupil.until(() => pupil.watch.results.length === 2)
  expect(pupil.watch.playhead).toMatchObject({ step: 0, playing: false })
  await page.keyboard.press('End')
  await expect(messageLine(page)).toHaveText('Depth-first: 9 steps. Breadth-first: 5 steps.')

  await useByKeyboard(button(page, 'More'), 'Enter')
  await useByKeyboard(page.getByRole('menuitem', { name: 'Experiment' }), 'Enter')
  await useByKeyboard(button(page, 'Run'), 'Enter')
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('10 mazes: Perfect, 30x30')
  await expect(page.getByRole('dialog').getByRole('figure')).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)
  pupil.close()
})

test('a question fetches a pupil from another tab, and no ring points at its answer', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const phone = await openPhone(links.play)
  await whenSaved(phone)
  await solveTo(page, 5)
  await expectStep(phone, 5)
  const [answer, other] = [1, 3].map((x) => () => cellColor(page, { x, y: 0 }, { x: 0.5, y: 0.5 }))
  await expect.poll(answer).toBe('#ffffff')
  await openTab(phone, 'Race')
  const people = await openPeople(phone)

  await press(page, 'Ask the room')
  await expect(phone.getByRole('application')).toBeFocused()
  await expect(people).toBeHidden()
  await expect.poll(answer).toBe(await other())
})

test("a button, the slider or a menu that was clicked leaves the clicker's keys alone", async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  await solveTo(page, 5)
  await chooseMore(page, 'Projector view')
  const search = page.getByRole('combobox', { name: 'Search' })
  await page.getByRole('slider').focus()
  await page.keyboard.press('ArrowDown')
  await expectStep(page, 6)
  await search.dispatchEvent('pointerdown')
  await search.focus()
  await page.keyboard.press('PageDown')
  await expectStep(page, 7)
  await expect(search).toHaveValue('dfs')
  await press(page, 'More')
  await page.keyboard.press('Escape')
  await expect(button(page, 'More')).toBeFocused()
  await page.keyboard.press('Space')
  await expect(messageLine(page)).toContainText('9 steps')
})

test('a class is listed by name, and one who is removed can be kept out', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const names = [...'NMLKJIHGFEDCBA'].map((letter) => `Pupil ${letter}`)
  const pupils = await Promise.all(names.map((name) => joinAs(links.play, name)))
  await button(page, /^Keep the controls/).click()
  await expect(messageLine(page)).toContainText('Only the host')
  await pupils[0].send('set-ready', { ready: true })
  await pupils[0].send('set-profile', { name: 'Rude' })
  const people = await openPeople(page)
  await expect(people.locator('.people').first().locator('li:not(:first-child) bdi')).toHaveText([
    ...names.slice(1).reverse(),
    'Rude',
  ])
  await expect(messageLine(page)).toContainText('Only the host')

  await press(page, 'Manage Rude')
  await page.getByRole('menuitem', { name: 'Remove' }).click()
  await page.getByRole('switch', { name: 'Lock the room too' }).check()
  await expectAccessible(page)
  await press(page, 'Remove')
  await expect(people.getByText('Rude')).toHaveCount(0)
  await expect(joinAs(links.play, 'Rude')).rejects.toMatchObject({ code: 'locked' })
  for (const pupil of pupils) pupil.close()
})

test('the teacher renames a pupil, who is told and cannot change it back', async ({ server, page, openPhone }) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  const phone = await openPhone(links.play)
  await rename(phone, 'Rude')
  const people = await openPeople(page)
  await press(page, 'Manage Rude')
  await page.getByRole('menuitem', { name: 'Rename' }).click()
  await expect(page.getByLabel('New name')).toBeFocused()
  await page.keyboard.type('Sam')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(people.locator('.people bdi').last()).toHaveText('Sam')
  await expect(messageLine(phone)).toHaveText('The host has named you Sam.')
  await expect((await openPeople(phone)).getByLabel('Your name')).toBeDisabled()
})

test("Invite keeps the host link's QR code covered until it is asked for", async ({ server, page }) => {
  await page.goto((await server.createRoom()).links.host)
  const invite = await openInvite(page)
  await invite.getByRole('radio', { name: 'Host' }).check()
  await expect(invite.getByRole('img', { name: /^QR code/ })).toHaveCount(0)
  await press(page, 'Show link')
  await expect(invite.getByRole('img', { name: 'QR code of the host link' })).toBeVisible()
})
