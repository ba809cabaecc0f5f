import type { Page } from '@playwright/test'
import { toText } from '../packages/model/src/formats/text.ts'
import { expect, test } from './support/fixtures.ts'
import {
  button,
  chooseInRoomMenu,
  closeDialog,
  enter,
  expectPeople,
  joinAs,
  manage,
  messageLine,
  openInvite,
  openPeople,
  rename,
  replacePlayLink,
  typeCode,
  whenSaved,
} from './support/room.ts'

async function flip(page: Page, setting: string): Promise<void> {
  await chooseInRoomMenu(page, 'Room settings')
  await page.getByRole('switch', { name: setting }).click()
  await page.getByRole('button', { name: 'Done' }).click()
}

async function expectLinks(page: Page, kinds: string[]): Promise<void> {
  const invite = await openInvite(page)
  await expect(invite.getByRole('textbox')).toHaveAccessibleName(`${kinds[0]} link`)
  await expect(invite.locator('.segment')).toHaveText(kinds.length > 1 ? kinds : [])
  await closeDialog(invite)
}

test('Invite shows each role its own links, and after a hand-over only opening the host link makes a host again', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Otto')
  const friend = await openPhone(links.play)
  await rename(friend, 'Wray')
  await expectLinks(page, ['Play', 'Watch', 'Host'])
  await expectLinks(friend, ['Play', 'Watch'])

  await manage(page, 'Wray', 'Make a spectator')
  await expect(messageLine(friend)).toHaveText('You are now a spectator.')
  await friend.reload()
  await expectLinks(friend, ['Watch'])

  await manage(page, 'Wray', 'Hand over', true)
  await expectLinks(friend, ['Play', 'Watch', 'Host'])
  await page.reload()
  await expectPeople(page, ['Otto: Player', 'Wray: Host'])
  await expect((await openPeople(page)).getByRole('listitem').getByRole('button')).toHaveCount(0)

  await page.goto(links.host)
  await expect(messageLine(page)).toContainText('You are Otto, the host.')
  await expectPeople(page, ['Otto: Host', 'Wray: Host'])
})

test('someone who is removed is told, and no link or code lets them back until the host does', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Otto')
  const friend = await openPhone(links.play)
  await rename(friend, 'Wray')

  await manage(page, 'Wray', 'Remove', true)
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('You are out of this room')
  await friend.reload()
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('You are out of this room')
  const newCode = await replacePlayLink(page)
  await typeCode(friend, newCode)
  await expect(friend).not.toHaveURL(links.play)
  await expect(friend.getByRole('alert')).toHaveText('The host has removed you from this room.')
  const secondTab = await friend.context().newPage()
  await secondTab.goto(links.watch)
  await expect(secondTab.getByRole('alert')).toHaveText('The host has removed you from this room.')
  await expectPeople(page, ['Otto: Host'])

  await chooseInRoomMenu(page, 'Room settings')
  await button(page, 'Let removed people back in').click()
  await expect(button(page, 'Removed people can join again')).toBeVisible()
  await button(friend, 'Try again').click()
  await expectPeople(friend, ['Wray: Player', 'Otto: Host'])
})

test('a locked room turns newcomers away until it is opened', async ({ server, page, openPhone }) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await flip(page, 'Lock the room')
  await expect(messageLine(page)).toContainText('The room is locked')
  const friend = await openPhone(links.play)
  const other = await openPhone(links.play)
  for (const newcomer of [friend, other]) {
    await expect(newcomer.getByRole('heading', { level: 1 })).toHaveText('This room is locked')
  }

  await flip(page, 'Lock the room')
  await expect(messageLine(page)).toHaveText('The room is open again.')
  await friend.getByRole('button', { name: 'Try again' }).click()
  await whenSaved(friend)
  await typeCode(other, links.play)
  await whenSaved(other)
})

test('"Only I lead" keeps players from changing the maze', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  const friend = await joinAs(links.play, 'Wray')
  await flip(page, 'Only I lead')
  await friend.until(() => friend.state.settings.onlyHostLeads)
  expect(await friend.randomize()).toMatchObject({ ok: false, code: 'forbidden' })
  friend.close()
})

test('a replaced link stops working, and those who are here keep their seats', async ({ server, page, openPhone }) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Otto')
  const friend = await openPhone(links.play)
  await rename(friend, 'Wray')

  const invite = await openInvite(page)
  const oldCode = await invite.getByTestId('code').innerText()
  await invite.getByRole('button', { name: 'Replace this link' }).click()
  await page.getByRole('button', { name: 'Replace link' }).click()
  await expect(invite.getByTestId('code')).not.toHaveText(oldCode)
  await expect(joinAs(links.play, 'Stranger')).rejects.toMatchObject({ code: 'bad-link' })

  await expect(friend).toHaveURL(await invite.getByRole('textbox').inputValue())
  await friend.reload()
  await expectPeople(friend, ['Wray: Player', 'Otto: Host'])
})

test('an empty or invisible name is refused with the reason, and the old one stays', async ({ server, page }) => {
  await enter(page, (await server.createRoom()).links.play)
  await rename(page, 'Wray')
  const people = await openPeople(page)
  for (const name of ['  ', '\u3164\u200b']) {
    await people.getByLabel('Your name').fill(name)
    await people.getByLabel('Your name').press('Enter')
    await expect(people.getByLabel('Your name')).toHaveValue('Wray')
    await expect(people.getByRole('alert')).toContainText('A name needs a character that shows')
  }
})

test('a spectator makes a copy, and hosts a room with the same maze and title', async ({ server, page, openPhone }) => {
  const { id, links } = await server.createRoom()
  await enter(page, links.host)
  await chooseInRoomMenu(page, 'Room settings')
  await page.getByRole('textbox', { name: 'Title' }).fill('Friday maze club')
  await page.keyboard.press('Escape')
  const spectator = await openPhone(links.watch)
  await expect(spectator).toHaveTitle('Friday maze club · Mazemates')

  await chooseInRoomMenu(spectator, 'Make a copy')
  await expect(messageLine(spectator)).toHaveText('This is your own copy, and you are the host.')
  const [original, copy] = await Promise.all([joinAs(links.play, 'Ford'), joinAs(spectator.url(), 'Ford')])
  expect(copy.id).not.toBe(id)
  expect(copy.state.title).toBe('Friday maze club')
  expect(toText(copy.puzzle)).toBe(toText(original.puzzle))
  for (const room of [original, copy]) room.close()
})

test('deleting the room asks first, tells everyone, and takes it off the home page', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await chooseInRoomMenu(page, 'Delete room')
  await page.getByRole('button', { name: 'Cancel' }).click()
  const friend = await openPhone(links.play)
  await whenSaved(friend)

  await chooseInRoomMenu(page, 'Delete room')
  await page.getByRole('button', { name: 'Delete room' }).click()
  for (const each of [page, friend])
    await expect(each.getByRole('heading', { level: 1 })).toHaveText('This room was deleted')
  await page.getByRole('link', { name: 'Mazemates' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Get lost')
  await expect(page.getByText('Your recent rooms')).toBeHidden()
  await friend.reload()
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Room not found')
})
