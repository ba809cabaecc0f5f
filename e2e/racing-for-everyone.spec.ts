import { cellColor, photograph } from './support/board.ts'
import { expect } from './support/fixtures.ts'
import { FORK, placeOf, runToGoal, startRace, tapKeys, test, whenRacing } from './support/race.ts'
import { button, closeDialog, enter, expectAccessible, messageLine, openSheet, whenSaved } from './support/room.ts'

test('two taps lead from the home page to moving in a race, and none from an invitation to the room', async ({
  openPhone,
}) => {
  const [host, friend] = [await openPhone(), await openPhone()]
  const taps = { host: 0, friend: 0 }
  for (const [who, phone] of Object.entries({ host, friend })) {
    await phone.exposeFunction('countTap', () => taps[who]++)
    await phone.addInitScript(() => addEventListener('pointerdown', () => window.countTap(), { capture: true }))
  }
  await host.goto('/')
  await button(host, 'Play with friends').tap()
  await whenSaved(host)
  await enter(friend, host.url())
  await expect(host.getByRole('list', { name: 'Racers' }).getByRole('listitem')).toHaveCount(2)
  await button(host, 'Start race').tap()
  for (const phone of [host, friend]) await whenRacing(phone)
  expect(taps).toEqual({ host: 2, friend: 0 })

  for (const phone of [host, friend]) {
    const surroundings = phone.getByTestId('surroundings')
    const [, way, start] = (await surroundings.innerText()).match(/Open: (\w+).* (At \d+, \d+,)/)
    await phone.getByRole('button', { name: way }).tap()
    await expect(surroundings).not.toContainText(start)
  }
})

test('someone alone in the lobby is offered an invitation', async ({ raceRoom, page }) => {
  await raceRoom(FORK)
  await button(page, 'Invite a friend').click()
  const dialog = page.getByRole('dialog', { name: 'Invite' })
  await expect(dialog.getByRole('img', { name: 'QR code of the play link' })).toBeVisible()
  await closeDialog(dialog)
})

test('a race, its replay and a rematch need only a keyboard, and are all said aloud', async ({ raceRoom, page }) => {
  const { judge } = await raceRoom(FORK)
  const { keyboard } = page
  async function tabTo(control, key = 'Tab') {
    for (let presses = 0; presses < 30 && !(await control.and(page.locator(':focus')).count()); presses++) {
      await keyboard.press(key)
    }
    await expect(control).toBeFocused()
  }
  const heard = (text) => expect(page.locator('[aria-live], [role=status]').getByText(text)).toBeAttached()

  await tabTo(button(page, 'Start race'))
  await Promise.all([heard(/^([123]|Go!)$/), keyboard.press('Enter')])
  await whenRacing(page)
  await expect(page.locator('[aria-live]', { hasText: 'Open: east. At 0, 0' })).toBeAttached()
  await tapKeys(page, 'EESSEENN')
  await heard(/^You win! You came 1st/)
  await expect(button(page, 'Rematch')).toBeFocused()

  await tabTo(page.getByRole('radio', { name: 'Results' }), 'Shift+Tab')
  await keyboard.press('ArrowRight')
  await expect(page.getByText('0 wrong turns')).toBeVisible()
  await keyboard.press('ArrowRight')
  const scrubber = page.getByRole('slider', { name: 'Replay time' })
  await tabTo(scrubber)
  await keyboard.press('Home')
  await keyboard.press('ArrowRight')
  await expect(scrubber).toHaveAttribute('aria-valuetext', '0:00.1')

  await tabTo(button(page, 'Rematch'))
  await keyboard.press('Enter')
  await whenRacing(page)
  await tapKeys(page, 'EESSEENN')
  await judge.until(() => judge.race.round?.results?.number === 2)
})

test('with no colour to go by, each of ten rivals looks different, and none buries the star', async ({
  raceRoom,
  page,
}) => {
  const { judge, join } = await raceRoom([`S${'.'.repeat(11)}G`])
  const names = ['Raven', 'Rabbit', 'Rat', 'Ray', 'Sam', 'Sam', 'Sal', 'Otter', 'Owl', 'Ox']
  const rivals = []
  for (const name of names) rivals.push(await join(name))
  await startRace(page)
  await Promise.all(rivals.map((rival, place) => runToGoal(rival, place + 2)))
  const rows = page.getByRole('list', { name: 'Standings' }).getByRole('listitem').filter({ hasNotText: 'You' })
  await expect(rows).toHaveCount(names.length)
  await expect.poll(() => placeOf(judge, 10)).toBe('11,0')
  const faces = await rows.locator('.avatar img').evaluateAll((images) => images.map(({ src }) => src))
  expect(new Set(faces).size).toBe(names.length)
  await expectAccessible(page)

  const { colorAt, scale } = await photograph(page)
  const across = Array.from({ length: 20 }, (_, at) => 0.25 + at / 40)
  const whiteIn = (cell) =>
    across.flatMap((y) => across.map((x) => colorAt((cell + x) * scale, y * scale) === '#ffffff'))
  expect(new Set(names.map((_, place) => whiteIn(place + 2).join())).size).toBe(names.length)

  await runToGoal(rivals[9])
  await expect(messageLine(page)).toContainText('Ox has finished.')
  await expect.poll(() => placeOf(judge, 10)).toBe('12,0')
  await expect.poll(() => cellColor(page, { x: 12, y: 0 }, { x: 0.5, y: 0.5 })).toBe('goal')
})

test("a phone's sheet that was open at the start does not cover the podium", async ({ raceRoom, page }) => {
  await raceRoom(['SG'])
  await page.setViewportSize({ width: 360, height: 740 })
  await openSheet(page)
  await startRace(page)
  await tapKeys(page, 'E')
  await expect(page.getByRole('table', { name: 'Results' })).toBeInViewport({ ratio: 1 })
  await expect(button(page, 'Settings and points')).toHaveAttribute('aria-expanded', 'false')
})
