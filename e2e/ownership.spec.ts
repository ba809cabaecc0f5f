import type { Page } from '@playwright/test'
import { expect } from './support/fixtures.ts'
import { runToGoal, startRace, tapKeys, test } from './support/race.ts'
import {
  button,
  chooseInRoomMenu,
  closeDialog,
  enter,
  expectAccessible,
  expectPeople,
  joinAs,
  manage,
  messageLine,
  openInvite,
  openPeople,
  openTab,
  rename,
  replacePlayLink,
  typeCode,
} from './support/room.ts'
import { downloadLines, TWO_WAYS, watchMaze } from './support/watch.ts'

async function expectRoomMenu(page: Page, items: string[]): Promise<void> {
  await button(page, /^Room menu/).click()
  await expect(page.getByRole('menuitem')).toHaveText(items)
  await page.keyboard.press('Escape')
}

test('a stand-in is told what that means, and is offered only what keeps the game going', async ({ server, page }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  await enter(page, links.play)
  await rename(page, 'Wray')
  const later = await joinAs(links.play, 'Ford')
  host.close()
  await expect(messageLine(page)).toContainText('You are standing in')

  await expectRoomMenu(page, ['Room settings', 'Make a copy', 'Home'])
  await chooseInRoomMenu(page, 'Room settings')
  await expect(page.getByRole('dialog')).toContainText('You are standing in')
  await expect(page.getByRole('dialog').locator('input')).toHaveCount(1)
  await closeDialog(page.getByRole('dialog'))
  const invite = await openInvite(page)
  await expect(invite.locator('.segment')).toHaveText(['Play', 'Watch'])
  await expect(button(page, 'Replace this link')).toBeHidden()
  await closeDialog(invite)

  await openTab(page, 'Race')
  await button(page, 'Add bot').click()
  await page.getByRole('menuitem', { name: 'Easy' }).click()
  const people = await openPeople(page)
  await expect(people.getByRole('button', { name: /^Manage/ })).toHaveAccessibleName(/Bot$/)
  await closeDialog(people)
  await button(page, /^Remove .* Bot$/).click()
  await button(page, 'Start race').click()
  await button(page, 'Race menu').click()
  await page.getByRole('menuitem', { name: 'Call off the race' }).click()
  await button(page, 'Call it off').click()
  await expect(messageLine(page)).toHaveText('Wray called the race off.')

  const back = await joinAs(links.host, 'Hana')
  await expect(messageLine(page)).toHaveText('You are no longer standing in for the host.')
  await expectPeople(page, ['Wray: Player', 'Hana: Host', 'Ford: Player'])
  for (const room of [later, back]) room.close()
})

test('under "Only I lead" pupils are told that the host is away, and can make a copy', async ({ server, page }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  await host.send('set-settings', { onlyHostLeads: true })
  await enter(page, links.play)
  await openTab(page, 'Race')
  host.close()
  await expect(page.getByText('Waiting for the host, who is away')).toBeVisible()
  await expect(messageLine(page)).toContainText('The host is away, and only they can lead.')

  const back = await joinAs(links.host, 'Hana')
  await expect(messageLine(page)).toBeEmpty()
  back.close()
  await chooseInRoomMenu(page, 'Make a copy')
  await expect(messageLine(page)).toContainText('This is your own copy')
})

test('the owner is offered the host link once, unseen, and the saved file opens the room elsewhere', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  const tabs = await page.getByRole('tablist').boundingBox()
  await button(page, 'Save host link').click()
  await expect(page.getByLabel('Host link', { exact: true })).toHaveCSS('opacity', '0')
  await expectAccessible(page)
  await button(page, 'Copy link').click()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Save host link')).toBeHidden()
  expect(await page.getByRole('tablist').boundingBox()).toEqual(tabs)

  await page.reload()
  await expect(messageLine(page)).toHaveText(/the host\.$/)
  await expect(button(page, 'Save host link')).toBeHidden()
  const invite = await openInvite(page)
  await invite.getByRole('radio', { name: 'Host' }).click()
  await expect(page.getByLabel('Host link', { exact: true })).toHaveCSS('opacity', '0')
  expect(await downloadLines(page, () => button(page, 'Download as a file').click())).toContain(links.host)

  await page.goto('/')
  await page.getByLabel('Room code').press('ControlOrMeta+V')
  await expect(page.getByLabel('Room code')).toHaveValue(links.host)
  const phone = await openPhone(links.host)
  await expect(messageLine(phone)).toContainText('choose Save host link in the room menu')
  await expectRoomMenu(phone, ['Room settings', 'Save host link', 'Make a copy', 'Home', 'Delete room'])
})

test('one browser keeps its seat and its points across replaced links', async ({ raceRoom, page, openPhone }) => {
  const { links, judge } = await raceRoom(['SG'])
  await rename(page, 'Otto')
  const friend = await openPhone(links.play)
  await rename(friend, 'Wray')
  await startRace(page)
  for (const racer of [friend, page]) {
    await tapKeys(racer, 'E')
    await expect(messageLine(racer)).toContainText(/You (finished|came)/)
  }
  await judge.until(() => judge.phase === 'results')
  const { seats } = judge.state
  expect(seats.find(({ name }) => name === 'Wray')?.points).toBe(10)

  const code = await replacePlayLink(page, false)
  await expect(friend.getByRole('alert')).toContainText('The host has replaced this link.')
  await expect(friend.getByRole('main')).not.toContainText('removed')
  await typeCode(friend, code)
  await expect(messageLine(friend)).toHaveText('You are Wray.')
  await expect.poll(() => judge.state.seats).toEqual(seats)

  const newerCode = await replacePlayLink(page)
  await friend.goto('/')
  await typeCode(friend, newerCode)
  await expect(messageLine(friend)).toHaveText('You are Wray.')
  await expect.poll(() => judge.state.seats).toEqual(seats)
})

test("a removal takes the winner's name off the whole screen", async ({ raceRoom, page }) => {
  const { judge, join } = await raceRoom(['SG'])
  const pupil = await join('Rude')
  await startRace(page)
  await runToGoal(pupil)
  await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem').first()).toContainText('Rude')
  await judge.until(() => judge.race.round.finishes.length > 0)
  await tapKeys(page, 'E')
  await expect(messageLine(page)).toContainText(/Rude.? wins/)
  await manage(page, 'Rude', 'Remove', true)
  await judge.until(() => !judge.seats.some(({ name }) => name === 'Rude'))
  await expect(page.locator('body')).not.toContainText('Rude')
})

test('a second Sam is numbered, and the host can filter names or allow only animals', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Sam')
  const friend = await openPhone(links.play)
  const people = await openPeople(friend)
  const field = people.getByLabel('Your name')
  await field.fill('Sam')
  await field.press('Enter')
  await expect(field).toHaveValue('Sam 2')
  await expect(people.getByRole('status')).toHaveText('Someone in this room has that name, so you are Sam 2.')

  await chooseInRoomMenu(page, 'Room settings')
  await page.getByRole('radio', { name: 'Filtered' }).click()
  await expect(page.getByRole('dialog')).toContainText('rude English words')
  await field.fill('Shit')
  await field.press('Enter')
  await expect(people.getByRole('alert')).toContainText('word filter')
  await page.getByRole('radio', { name: 'Animals only' }).click()
  await expect(field).toBeDisabled()
  await expect(people).toContainText('The host has chosen animal names only.')
  await expect(messageLine(friend)).toContainText(`so you are now ${await field.inputValue()}.`)

  await friend.goto((await server.createRoom()).links.play)
  await expect(messageLine(friend)).toHaveText('You are Sam.')
})

test("a pupil's question holds other players back, but the host can take over, also at the reveal", async ({
  server,
  page,
  openDesktop,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const pupil = await joinAs(links.play, 'Otto')
  const other = await openDesktop(links.play)
  await pupil.solve({ playing: false })
  await pupil.watch.ask()
  await expect(other.getByText('That has to wait until the question is over.')).toBeVisible()
  for (const name of ['Solve', 'Compare']) await expect(button(other, name)).toBeDisabled()
  await expect(button(page, 'Solve')).toBeEnabled()
  await expect(button(page, 'Take over')).toBeVisible()

  await pupil.watch.reveal()
  await expect(button(other, 'Solve')).toBeEnabled()
  await expect(page.getByRole('heading', { name: /^It was/ })).toBeVisible()
  await button(page, 'Take over').click()
  await button(page, 'Ask again').click()
  await expect(button(page, 'Reveal')).toBeVisible()
  pupil.close()
})
