import { expect } from './support/fixtures.ts'
import { button, FORK, placeOf, startRace, tapKeys, test, whenRacing } from './support/race.ts'
import { closeDialog, enter, expectAccessible, messageLine, openPeople } from './support/room.ts'

test('a key held through the countdown runs from the start, with no head start', async ({ raceRoom, page }) => {
  const { judge } = await raceRoom(['S.........G'])
  await button(page, 'Start race').click()
  await expect(page.getByRole('timer')).toBeVisible()
  await page.keyboard.down('ArrowRight')
  await judge.until(() => judge.race.round?.results)
  const [{ steps, time }] = judge.race.round.results.placings
  expect(steps).toBe(10)
  expect(time).toBeGreaterThanOrEqual(1000)
})

test('the board draws my step in the frame after the key', async ({ raceRoom, page }) => {
  await raceRoom(FORK)
  await startRace(page)
  const framesDrawn = await page.locator('.board').evaluate(async ({ dataset }) => {
    const before = Number(dataset.frames)
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'ArrowRight' }))
    await Promise.resolve()
    await new Promise(requestAnimationFrame)
    return Number(dataset.frames) - before
  })
  expect(framesDrawn).toBe(1)
})

test('the explorer stops when the window loses focus with a key down', async ({ raceRoom, page }) => {
  const { judge } = await raceRoom([`S${'.'.repeat(2000)}G`])
  await startRace(page)
  await page.keyboard.down('ArrowRight')
  await expect.poll(() => Number.parseInt(placeOf(judge), 10)).toBeGreaterThan(3)
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  // This is said only once the explorer is at rest.
  await expect
    .poll(async () =>
      (await page.getByTestId('surroundings').innerText()).includes(`At ${placeOf(judge).replace(',', ', ')},`),
    )
    .toBe(true)
})

test('the keys in the WASD places walk on AZERTY, Dvorak and Cyrillic, and with Caps Lock', async ({
  raceRoom,
  page,
}) => {
  const { judge } = await raceRoom(['#.##', '.S.G', '#.##'])
  await startRace(page)
  const devtools = await page.context().newCDPSession(page)
  const taps = [
    ['KeyW', 'z', '1,0'],
    ['KeyS', 'o', '1,1'],
    ['KeyA', 'ф', '0,1'],
    ['KeyD', 'D', '1,1'],
  ]
  for (const [code, key, place] of taps) {
    await Promise.all(['keyDown', 'keyUp'].map((type) => devtools.send('Input.dispatchKeyEvent', { type, code, key })))
    await expect.poll(() => placeOf(judge)).toBe(place)
  }
})

test('typing in a field, and keys with a modifier, move nobody', async ({ raceRoom, page }) => {
  const { judge } = await raceRoom(['S....', '.####', 'G####'])
  await startRace(page)
  const people = await openPeople(page)
  await people.getByLabel('Your name').pressSequentially('dd')
  await people.getByLabel('Your name').press('ArrowRight')
  await closeDialog(people)
  await page.keyboard.press('Control+ArrowRight')
  await tapKeys(page, 'SS')
  await judge.until(() => judge.race.round?.results)
  expect(judge.race.round.results.placings[0]).toMatchObject({ steps: 2, wasted: 0 })
})

test("a phone on its side races with the labs' buttons, and remembers them and the mute", async ({
  raceRoom,
  page,
  openPhone,
}) => {
  const { links, judge } = await raceRoom(['S.', '#G'])
  const phone = await openPhone(undefined, { viewport: { width: 740, height: 360 } })
  await enter(phone, links.play)
  await startRace(page)
  await button(phone, 'Mute').tap()
  await button(phone, 'Race menu').tap()
  await phone.getByRole('menuitem', { name: 'Left, Forward, Right' }).tap()
  await phone.reload()
  await whenRacing(phone)
  await expect(button(phone, 'Unmute')).toBeVisible()
  await expectAccessible(phone)
  await button(phone, 'Left').tap()
  await button(phone, 'Forward').tap()
  await expect.poll(() => placeOf(judge, 1)).toBe('1,0')
  await button(phone, 'Right').press('Enter')
  await button(phone, 'Forward').tap()
  await expect(messageLine(phone)).toContainText('You finished 1st')
})

test('a thumb runs by holding the pad, and turns by rolling on to the next button', async ({
  raceRoom,
  page,
  openPhone,
}) => {
  const { links, judge } = await raceRoom(FORK)
  const phone = await openPhone()
  await enter(phone, links.play)
  await startRace(page)
  await whenRacing(phone)
  const devtools = await phone.context().newCDPSession(phone)
  const touches = [
    ['touchStart', 'East', '2,0'],
    ['touchMove', 'South', '2,2'],
    ['touchMove', 'West', '0,2'],
  ]
  for (const [type, name, place] of touches) {
    const { x, y, width, height } = await button(phone, name).boundingBox()
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 }] })
    await expect.poll(() => placeOf(judge, 1)).toBe(place)
  }
})
