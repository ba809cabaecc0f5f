import { expect } from './support/fixtures.ts'
import { Wire } from './support/network.ts'
import { startRace, tapKeys, test, whenRacing } from './support/race.ts'
import { button, enter, messageLine, openTab, rename, whenSaved } from './support/room.ts'

test("a Rematch that arrives after the host's is quiet, and does not skip the next podium", async ({
  raceRoom,
  page,
  openDesktop,
}) => {
  const { links, judge } = await raceRoom(['SG'])
  const friend = await openDesktop()
  const wire = await Wire.of(friend)
  await enter(friend, links.play)
  await startRace(page)
  await whenRacing(friend)
  for (const racer of [page, friend]) await tapKeys(racer, 'E')
  await expect(button(friend, 'Rematch')).toBeEnabled()

  // Empty frames go in place of the friend's, so their press reaches the room only after a reconnection.
  wire.toServer = () => '6'
  await button(friend, 'Rematch').click()
  await button(page, 'Rematch').click()
  await judge.until(() => judge.race.round?.number === 2)
  await friend.evaluate(() => {
    const noteError = () => document.querySelector('.message.error') && Object.assign(window, { sawError: true })
    new MutationObserver(noteError).observe(document.body, { subtree: true, childList: true })
  })
  wire.toServer = (frame) => frame
  await wire.cut()
  await whenRacing(friend)
  await whenSaved(friend)
  expect(await friend.evaluate(() => 'sawError' in window)).toBe(false)

  await whenRacing(page)
  for (const racer of [page, friend]) await tapKeys(racer, 'E')
  await expect(messageLine(friend)).toContainText('You came')
  await expect(button(friend, 'Rematch')).toBeEnabled()
  expect(judge.state.race.ready).toEqual([])
})

test('while the host reloads, the lobby says whom it waits for', async ({ raceRoom, page, openPhone }) => {
  const { links, judge } = await raceRoom(['SG'])
  await rename(page, 'Otto')
  const friend = await openPhone(links.play)
  await openTab(friend, 'Race')
  await button(friend, 'Ready').click()
  await expect(friend.getByText('Waiting for Otto', { exact: true })).toBeVisible()

  await page.goto('/')
  await expect(friend.getByText('Waiting for Otto to reconnect')).toBeVisible()
  await page.goBack()
  await expect(friend.getByText('Waiting for Otto', { exact: true })).toBeVisible()
  expect(judge.phase).toBe('open')
})
