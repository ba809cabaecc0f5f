import { forceRenderer, whenStill } from './support/board.ts'
import { expect } from './support/fixtures.ts'
import { FORK, placeOf, startRace, tapKeys, test, whenRacing } from './support/race.ts'
import { button, closeDialog, enter, expectAccessible, messageLine, openPeople } from './support/room.ts'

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

test('a key that was down before the countdown runs too', async ({ raceRoom, page }) => {
  const { judge } = await raceRoom(['S.........G'])
  await page.keyboard.down('ArrowRight')
  await startRace(page)
  // A second down with no up between is the keyboard's repeat.
  await page.keyboard.down('ArrowRight')
  await judge.until(() => judge.race.round?.results)
  expect(judge.race.round.results.placings[0]).toMatchObject({ steps: 10, left: 0 })
})

test('my explorer has moved on the screen in the first frame after the key', async ({ raceRoom, page }) => {
  await forceRenderer(page, 'canvas')
  await raceRoom(['S.........G'])
  await startRace(page)
  // Now it faces east, so what changes next is a step and no turn.
  await tapKeys(page, 'E')
  await expect(page.getByTestId('surroundings')).toContainText('At 1, 0')
  await whenStill(page)
  const frames = await page.locator('.board-face canvas').evaluate(async (canvas) => {
    const frontOfExplorer = () => {
      const row = canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1)
      return new Uint32Array(row.data.buffer).lastIndexOf(0xffffffff)
    }
    const before = frontOfExplorer()
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'ArrowRight' }))
    // A real key's microtasks run before the frame. These must too, or the board would ask for it after us.
    await Promise.resolve()
    let frames = 0
    for (; frames < 60 && frontOfExplorer() <= before; frames++) await new Promise(requestAnimationFrame)
    return frames
  })
  expect(frames).toBe(1)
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
