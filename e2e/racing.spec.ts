import { readFile } from 'node:fs/promises'
import { cellColor, readBoard } from './support/board.ts'
import { expect } from './support/fixtures.ts'
import {
  FORK,
  placeOf,
  readResults,
  runToGoal,
  standingsOn,
  startRace,
  swipe,
  tapKeys,
  test,
  whenRacing,
} from './support/race.ts'
import { button, enter, expectAccessible, messageLine, openSheet, openTab, rename, whenSaved } from './support/room.ts'

test('a desktop races a touch phone, and they go on to a rematch', async ({ raceRoom, page, openPhone }) => {
  const { links, judge } = await raceRoom(FORK)
  await rename(page, 'Ford')
  const phone = await openPhone()
  await enter(phone, links.play)
  await rename(phone, 'Wray')
  await openTab(phone, 'Race')
  await button(phone, 'Ready').tap()
  await expect(page.getByText('Wray is ready')).toBeVisible()
  await expectAccessible(phone)

  await phone.evaluate(() => {
    const heard = new Set()
    Object.assign(window, { heard })
    const listen = () => heard.add(document.querySelector('[aria-live=assertive]')?.textContent)
    new MutationObserver(listen).observe(document.body, { subtree: true, childList: true })
  })
  await startRace(page)
  await whenRacing(phone)
  // A page that is starved of time skips a number rather than fall behind.
  expect(await phone.evaluate(() => [...window.heard].join(''))).toMatch(/^(?=.)3?2?1?(Go!)?$/)

  await expect(phone.getByTestId('surroundings')).toContainText('Open: east.')
  await swipe(phone, 'EAST')
  await expect.poll(() => placeOf(judge, 1)).toBe('2,2')
  // Wray leads, and nothing on either racer's page says so.
  await expect(phone.getByTestId('rank')).toHaveText('Round 1')
  await expect(standingsOn(phone)).toHaveText(['Fordrunning', 'Yourunning'])
  await expect(standingsOn(page)).toHaveText(['Yourunning', 'Wrayrunning'])
  await expect(phone.locator('.race-bar')).toHaveCount(0)
  expect(await phone.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1])
  await expectAccessible(phone)
  await button(phone, 'South').tap()
  await expect(phone.getByTestId('surroundings')).toContainText('Open: north, east, west.')
  await button(phone, 'West').tap()
  await expect.poll(() => placeOf(judge, 1)).toMatch(/^[01],2$/)
  await swipe(phone, 'EAST')
  await expect.poll(() => placeOf(judge, 1)).toBe('2,2')
  await swipe(phone, 'EAST')
  await expect(messageLine(phone)).toContainText('You finished 1st')
  await expect(messageLine(page)).toContainText('Wray has finished.')
  await expect(page.getByTestId('time-left')).toBeVisible()
  await expect(phone.getByTestId('rank')).toHaveText('1st')
  await expect(standingsOn(phone)).toHaveText([/^1You\d/, '2Ford8 to go'])
  await expect(standingsOn(page)).toHaveText([/^1Wray\d/, 'Yourunning'])

  await tapKeys(page, 'EESSEENN')
  await expect(phone.getByRole('heading', { name: 'You win!' })).toBeVisible()
  await expect(messageLine(page)).toContainText('Wray wins! You came 2nd')
  const { steps } = judge.race.round.results.placings[0]
  expect(steps).toBeGreaterThan(8)
  await expect
    .poll(() => readResults(page))
    .toEqual([`1 | Wray | time | ${steps} | ${steps - 8} | +10 10`, '2 | You | time | 8 | 0 | +8 8'])
  await expect(page.getByText('You went straight there')).toBeVisible()
  await expect(button(phone, 'Rematch')).toBeEnabled()
  await expectAccessible(phone)

  await button(phone, 'Rematch').tap()
  await expect(phone.getByText('Waiting for Ford')).toBeVisible()
  const cutOff = await button(phone, 'You are ready').evaluate((shown) => shown.scrollWidth - shown.clientWidth)
  expect(cutOff).toBe(0)
  await expect(button(phone, 'TV view')).toBeHidden()
  await button(page, 'Rematch').click()
  await whenRacing(phone)
  await expect(phone.getByTestId('rank')).toHaveText('Round 2')
  await tapKeys(page, 'EESSEENN')
  await expect(messageLine(page)).toContainText('You finished 1st')
  await swipe(phone, 'EAST')
  await expect.poll(() => placeOf(judge, 1)).toBe('2,2')
  await swipe(phone, 'EAST')
  await expect
    .poll(() => readResults(phone))
    .toEqual(['1 | Ford | time | 8 | 0 | +10 18', '2 | You | time | 8 | 0 | +8 18'])
})

test('a reload in the lobby, the countdown, the race or the results keeps seat, place and score', async ({
  raceRoom,
  page,
}) => {
  const { judge } = await raceRoom(FORK)
  const people = () => judge.state.seats.map(({ id, name, color, role }) => ({ id, name, color, role }))
  const before = people()
  async function reload() {
    await page.reload()
    await whenSaved(page)
  }

  await reload()
  await button(page, 'Start race').click()
  await judge.until(() => judge.race.round)
  await reload()
  await whenRacing(page)
  await tapKeys(page, 'EES')
  await expect.poll(() => placeOf(judge)).toBe('2,1')
  await reload()
  await whenRacing(page)
  await tapKeys(page, 'SEENN')
  await judge.until(() => judge.phase === 'results')
  await reload()
  await expect.poll(() => readResults(page)).toEqual(['1 | You | time | 8 | 0 | +10 10'])
  await expect(page.getByRole('radio', { name: 'Replay' })).toBeEnabled()
  expect(people()).toEqual(before)
})

test('with one idle and one gone, the race ends on its timer and they rank by distance left', async ({
  raceRoom,
  page,
}) => {
  const { judge, join } = await raceRoom(FORK, { graceSeconds: 2 })
  const [fox, hare] = [await join('Ford'), await join('Hana')]
  await startRace(page)
  await runToGoal(hare, 3)
  await expect.poll(() => placeOf(judge, 2)).toBe('2,1')
  hare.close()
  await runToGoal(fox)
  await expect
    .poll(() => readResults(page))
    .toEqual(['1 | Ford | time | 8 | 0 | +10 10', '2 | Hana | 5 to go | 3 | 0 | 0', '3 | You | 8 to go | 0 | 0 | 0'])
})

test('a latecomer watches, follows anyone on a big maze, and is in the next round', async ({
  raceRoom,
  page,
  openPhone,
}) => {
  const { links, judge, join } = await raceRoom([`S${'.'.repeat(98)}G`])
  const fox = await join('Ford')
  await rename(page, 'Hana')
  await startRace(page)
  await runToGoal(fox, 40)
  const late = await openPhone()
  await enter(late, links.play)
  await expect(messageLine(late)).toHaveText('You are watching round 1. You are in the next one.')
  await expect(late.locator('.board-minimap')).toBeVisible()
  await expect.poll(() => cellColor(late, { x: 42, y: 0 })).toBe('path')
  expect(await cellColor(late, { x: 2, y: 0 })).toBe('out of view')
  await late.getByLabel('Follow').selectOption('Hana')
  await expect.poll(() => cellColor(late, { x: 2, y: 0 })).toBe('path')
  await expectAccessible(late)

  await button(page, 'Race menu').click()
  await page.getByRole('menuitem', { name: 'Call off the race' }).click()
  await button(page, 'Call it off').click()
  await expect(messageLine(late)).toHaveText('Hana called the race off.')
  await startRace(page)
  await expect(button(late, 'North')).toBeVisible()
  expect(judge.race.round.racers).toHaveLength(3)
})

test('the host sets the race up, and starts it with only the ready', async ({ raceRoom, page, openPhone }) => {
  const { links, judge, join } = await raceRoom(FORK)
  const phone = await openPhone()
  await enter(phone, links.play)
  await page.getByRole('radio', { name: 'New maze' }).click()
  await page.getByRole('radio', { name: 'Easy' }).click()
  await page.getByLabel('Time limit').selectOption('1 minute')
  await page.getByLabel('After the first finish').selectOption('10 seconds')
  await openTab(phone, 'Build')
  const fox = await join('Ford')
  await fox.race.setReady()
  await expect(messageLine(phone)).toContainText('Ford is ready to race.')
  await openTab(phone, 'Race')
  await expect(phone.getByText('A new easy maze')).toBeVisible()
  await openSheet(phone)
  await expectAccessible(phone)
  await expectAccessible(page)

  await button(page, 'Start with only the ready').click()
  await expect(page.getByTestId('rank')).toHaveText('Watching')
  await judge.until(() => judge.race.round)
  const { racers, startsAt, endsAt, builtId } = judge.race.round
  expect([racers, endsAt - startsAt, builtId]).toEqual([[fox.me.id], 60_000, null])
  expect(judge.state.race.setup.graceSeconds).toBe(10)
  await expectAccessible(page)
})

test('one person races a bot, then takes the results and clears the points', async ({ raceRoom, page }) => {
  await raceRoom(FORK)
  await button(page, 'Add a bot').click()
  await expect(page.getByRole('list', { name: 'Racers' }).getByRole('listitem')).toHaveCount(2)
  await startRace(page)
  await expect(messageLine(page)).toContainText('Bot has finished.')
  await tapKeys(page, 'EESSEENN')
  const points = page.getByRole('list', { name: 'Points' }).locator('b')
  await expect(points).toHaveText(['10', '8'])

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Results CSV').click()])
  expect(await readFile(await file.path(), 'utf8')).toMatch(
    /^\ufeffround,rank,.*\n1,1,.* Bot,easy,.*,10,\d+\n1,2,.*,8,\d+\n$/,
  )
  await button(page, 'Clear points').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Clear points' }).click()
  await expect.poll(() => readResults(page)).toEqual(Array(2).fill(expect.stringMatching(/\| 0$/)))
  await expect(points).toHaveText(['0', '0'])
  await page.getByRole('button', { name: /^Remove .* Bot/ }).click()
  await expect(points).toHaveCount(1)
})

test('afterwards I see my wrong turns over the shortest trail, and scrub through a replay', async ({
  raceRoom,
  page,
}) => {
  await raceRoom(FORK)
  await startRace(page)
  await tapKeys(page, 'EESSWWEEEENN')
  const middle = { x: 0.5, y: 0.5 }
  const besideMiddle = { x: 0.5, y: 0.28 }

  await page.getByRole('radio', { name: 'My path' }).click()
  await expect(page.getByText('1 wrong turn')).toBeVisible()
  expect(await cellColor(page, { x: 1, y: 0 }, middle)).toBe('trail')
  expect(await cellColor(page, { x: 1, y: 0 }, besideMiddle)).toBe('waiting')
  expect(await cellColor(page, { x: 0, y: 2 }, middle)).toBe('danger')
  expect(await cellColor(page, { x: 0, y: 2 }, besideMiddle)).toBe('path')
  await expectAccessible(page)

  await page.getByRole('radio', { name: 'Replay' }).click()
  const scrubber = page.getByRole('slider', { name: 'Replay time' })
  await expect(button(page, 'Play')).toBeVisible()
  expect(await cellColor(page, { x: 0, y: 2 }, middle)).not.toBe('path')
  await scrubber.press('Home')
  await expect(scrubber).toHaveAttribute('aria-valuetext', '0:00.0')
  await expect.poll(() => cellColor(page, { x: 0, y: 2 }, middle)).toBe('path')
  await expectAccessible(page)

  await button(page, 'New maze').click()
  await whenRacing(page)
  await expect(page.getByRole('img', { name: 'The race maze, 27 by 27' })).toBeVisible()
})

test('fog shows what is in sight, dims what is remembered, and hides the rest', async ({
  raceRoom,
  page,
  openDesktop,
}) => {
  const { links, judge } = await raceRoom(['S....####', '####.####', '####.####', '####.#G##', '####...##'], {
    fog: true,
  })
  await page.getByRole('switch', { name: 'Hide from watchers' }).click()
  await judge.until(() => judge.state.settings.hideFogRaces)
  await startRace(page)
  const goal = { x: 6, y: 3 }
  const middle = { x: 0.5, y: 0.5 }
  // The server has sent the corridor round the corner already.
  expect((await readBoard(page)).slice(2)).toEqual(['~~~~~~~~~', '~~~~~~~~~', '~~~~~~~~~'])
  expect(await cellColor(page, { x: 2, y: 0 })).toBe('path')

  await tapKeys(page, 'EEEESSS')
  await expect(page.getByTestId('surroundings')).toContainText('At 4, 3')
  expect(await cellColor(page, { x: 4, y: 1 })).toBe('path')
  expect(await cellColor(page, { x: 1, y: 0 })).toMatch(/^#/)
  expect(await cellColor(page, goal, middle)).toBe('fog')
  await page.reload()
  await whenRacing(page)
  expect(await cellColor(page, { x: 1, y: 0 })).toMatch(/^#/)
  expect(await cellColor(page, goal, middle)).toBe('fog')
  await tapKeys(page, 'S')
  await expect.poll(() => cellColor(page, goal, middle)).toBe('goal')

  const watcher = await openDesktop()
  await enter(watcher, links.watch)
  await expect(watcher.getByText('The host keeps fog races hidden')).toBeVisible()
  expect((await readBoard(watcher))[0]).toBe('~~~~~~~~~')
  await tapKeys(page, 'EEN')
  await watcher.getByRole('radio', { name: 'Paths' }).click()
  await expect.poll(async () => (await readBoard(watcher))[2]).toMatch(/^####.####$/)
})

test('Same maze runs a new maze once more, and the rematch after that is on another', async ({ raceRoom, page }) => {
  const { judge } = await raceRoom(FORK, { maze: 'fresh', difficulty: 'easy', limitSeconds: 5 })
  const mazes = []
  for (const [played, name] of ['Start race', 'Same maze', 'Rematch'].entries()) {
    await button(page, name).click()
    await judge.until(() => judge.race.round?.number === played + 1)
    mazes.push(judge.race.round.maze.puzzle.maze.cells.join(''))
    await expect(page.getByText(`Round ${played + 1} · shortest trail`)).toBeVisible()
  }
  await expect(page.getByRole('heading', { name: 'Time is up' })).toBeVisible()
  expect(mazes[1]).toBe(mazes[0])
  expect(mazes[2]).not.toBe(mazes[0])
})
