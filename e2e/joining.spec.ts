import type { Page } from '@playwright/test'
import { encode } from 'uqr'
import config from '../playwright.config.ts'
import { readBoard, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { startProxy, Wire } from './support/network.ts'
import { startRace, tapKeys } from './support/race.ts'
import {
  button,
  chooseInRoomMenu,
  closeDialog,
  enter,
  expectAccessible,
  expectPeople,
  joinAs,
  linkState,
  messageLine,
  openInvite,
  openPeople,
  openTab,
  rename,
  typeCode,
  whenSaved,
} from './support/room.ts'

// Browsers trust localhost as if it were https, so plain http needs another name for this machine.
const SCHOOL_HOST = 'classroom.lan'
const { launchOptions = {} } = config.use ?? {}
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions.args ?? []), '--no-proxy-server', `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`],
  },
})

async function makeRoom(page: Page, home = '/'): Promise<void> {
  await page.goto(home)
  await page.getByRole('button', { name: 'Build' }).click()
  await whenSaved(page)
}

function selectedTab(page: Page) {
  return page.getByRole('tab', { selected: true })
}

test('one press makes a room, a friend joins by its code, and the home page leads back', async ({
  server,
  page,
  openPhone,
}) => {
  await makeRoom(page)
  await rename(page, 'Otto')
  const code = await (await openInvite(page)).getByTestId('code').innerText()

  const friend = await openPhone(server.url)
  await typeCode(friend, 'abc')
  await expect(friend.getByRole('alert')).toHaveText('A code has 6 letters and digits.')
  await typeCode(friend, 'AAAAAA')
  await expect(friend.getByRole('alert')).toContainText('No room has that code')
  await typeCode(friend, ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase())
  await rename(friend, 'Wray')

  await page.goto('/')
  await page.getByRole('link', { name: /Untitled room/ }).click()
  await expectPeople(page, ['Otto: Host', 'Wray: Player'])
})

test("the host's address bar holds the play link, and the watch link in a second tab is a spectator", async ({
  server,
  page,
  context,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Otto')
  await expect(page).toHaveURL(links.play)

  const projector = await context.newPage()
  await enter(projector, links.watch)
  await rename(projector, 'Screen')
  await page.goto('/')
  await page.getByRole('link', { name: /Untitled room/ }).click()
  await expectPeople(page, ['Otto: Host', 'Screen: Spectator'])
})

test('a reload keeps the seat, name, colour and tab, in the lobby and in a race', async ({ server, page }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  await enter(page, links.play)
  await rename(page, 'Wray')
  const people = await openPeople(page)
  await people.getByRole('radio', { name: 'Teal' }).click()
  await whenSaved(page)
  await host.until(() => host.state.seats[1].color === 7)
  await closeDialog(people)
  const { seats } = host.state

  await openTab(page, 'Watch')
  await page.reload()
  await expect(selectedTab(page)).toHaveText('Watch')
  await expect.poll(() => host.state.seats).toEqual(seats)

  const invite = await openInvite(page)
  await expect(invite).toBeVisible()
  await host.race.start()
  await expect(selectedTab(page)).toHaveText('Race')
  await expect(invite).toBeHidden()
  await page.reload()
  await expect(selectedTab(page)).toHaveText('Race')
  await expect.poll(() => host.state.seats).toEqual(seats)
  expect(host.race.round?.racers).toContain(seats[1].id)
  host.close()
})

test('the tabs work by keyboard, and a click on one leaves the arrow keys to the game', async ({ server, page }) => {
  await enter(page, (await server.createRoom()).links.play)
  await selectedTab(page).press('ArrowLeft')
  await page.keyboard.press('Enter')
  await expect(selectedTab(page)).toHaveText('Watch')
  await expect(selectedTab(page)).toBeFocused()
  await openTab(page, 'Build')
  await expect(selectedTab(page)).not.toBeFocused()
})

test('a solve brings everyone to Watch', async ({ server, page }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  await enter(page, links.watch)
  await expect(selectedTab(page)).toHaveText('Build')
  await host.solve({ search: 'bfs' })
  await expect(selectedTab(page)).toHaveText('Watch')
  host.close()
})

test('one who is cut off shows as away, and comes back to the same seat and the maze of today', async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Otto')
  const builder = await joinAs(links.play, 'Ford')
  const phone = await openPhone()
  const wire = await Wire.of(phone)
  await enter(phone, links.play)
  await rename(phone, 'Wray')
  await whenStill(phone)

  await phone.context().setOffline(true)
  await wire.cut()
  await expect(linkState(phone)).toHaveText('Offline')
  await expectPeople(page, ['Otto: Host', 'Ford: Player', 'Wray: Player · Away'])
  await builder.reset({ width: 4, height: 2 })
  await builder.edit({ tool: 'clear', cells: [0, 1, 2].map((x) => ({ x, y: 1 })) })

  await phone.context().setOffline(false)
  await whenSaved(phone)
  await expect.poll(() => readBoard(phone)).toEqual(['####', '...#'])
  await expectPeople(page, ['Otto: Host', 'Ford: Player', 'Wray: Player'])
  builder.close()
})

test('a page comes back by itself when the server does, and saves what was done meanwhile', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  await enter(page, links.host)
  const people = await openPeople(page)
  await whenStill(page)
  await page.waitForLoadState('networkidle')

  await server.stop()
  await expect(linkState(page)).toHaveText('Reconnecting')
  await people.getByLabel('Your name').fill('Otto')
  await closeDialog(people)
  await server.start()
  await whenSaved(page)
  await expectPeople(page, ['Otto: Host'])
  await expect(page.getByRole('button', { name: 'Reload' })).toBeHidden()
})

test('making a room and joining one give up on a server that never answers, and can be tried again', async ({
  page,
}) => {
  await page.clock.install()
  await page.goto('/')
  await page.route('**/api/*', () => {})
  for (const attempt of [() => typeCode(page, 'BBBBBB'), () => button(page, 'Play with friends').click()]) {
    await Promise.all([page.waitForRequest('**/api/*'), attempt()])
    await expect(page.getByRole('alert')).toBeHidden()
    await page.clock.fastForward(15_000)
    await expect(page.getByRole('alert')).toContainText('The server is not answering.')
  }
  await page.unrouteAll()
  await button(page, 'Play with friends').click()
  await whenSaved(page)
})

test('a page that cannot reach the room says so, and gets in once it can', async ({ server, page }) => {
  let blocked = true
  await page.routeWebSocket(/socket\.io/, (socket) => void socket.close())
  await page.route(/socket\.io/, (route) => (blocked ? route.abort() : route.continue()))
  await page.goto((await server.createRoom()).links.play)
  await expect(page.getByRole('status')).toContainText('The server is not answering.')
  await expectAccessible(page)
  blocked = false
  await whenSaved(page)
})

test('a mistyped link says so, and offers a new room', async ({ server, page }) => {
  const { id, links } = await server.createRoom()
  await page.goto(links.play.slice(0, -1))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This link does not work')
  await page.goto(links.play)
  await whenSaved(page)

  for (const link of ['/no/such/page', links.play.replace(id, 'nosuchroom')]) {
    await page.goto(link)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Room not found')
  }
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Build' }).click()
  await expect(messageLine(page)).toContainText('the host')
})

test('after an upgrade the page goes on and offers a reload, or insists if the protocol changed', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  const wire = await Wire.of(page)
  await enter(page, links.host)

  wire.toPage = (frame) => frame.replace(/"release":"[^"]*"/, '"release":"next"')
  await wire.cut()
  await expect(page.getByRole('alert')).toContainText('Mazemates was upgraded')
  await page.getByRole('button', { name: 'Not now' }).click()
  await rename(page, 'Otto')

  wire.toServer = (frame) => frame.replace(/"protocol":\d+/, '"protocol":0')
  await wire.cut()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mazemates was upgraded')
  wire.toServer = (frame) => frame
  await page.getByRole('button', { name: 'Reload' }).click()
  await expectPeople(page, ['Otto: Host'])
})

test('on plain http the link can be copied, and the QR code holds it', async ({ server, page, openPhone }) => {
  const home = `http://${SCHOOL_HOST}:${server.port}/`
  await makeRoom(page, home)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  const invite = await openInvite(page)
  await expect(invite).toContainText('this network only')
  const link = await invite.getByLabel('Play link', { exact: true }).inputValue()
  expect(link).toContain(`${home}r/`)

  const drawn =
    (await invite
      .getByRole('img', { name: /QR code/ })
      .locator('path')
      .getAttribute('d')) ?? ''
  const dark = encode(link, { ecc: 'M', border: 3 }).data.flatMap((row, y) =>
    row.flatMap((on, x) => (on ? `M${x} ${y}` : [])),
  )
  expect(drawn.match(/M\d+ \d+/g)).toEqual(dark)

  await invite.getByRole('button', { name: 'Copy link' }).click()
  await expect(invite.getByRole('button', { name: 'Copied' })).toBeVisible()
  await page.goto(home)
  await page.getByLabel('Room code').press('ControlOrMeta+V')
  await expect(page.getByLabel('Room code')).toHaveValue(link)

  await whenStill(await openPhone(link))
})

test.describe('with a public address', () => {
  test.use({ serverOptions: { flags: ['--public-url', 'https://maze.example/'] } })

  test('the host stays on their own address, and invites to the public one', async ({ server, page }) => {
    await makeRoom(page)
    expect(page.url()).toContain(server.url)
    const invite = await openInvite(page)
    await expect(invite.getByLabel('Play link', { exact: true })).toHaveValue(/^https:\/\/maze\.example\/r\//)
    await expect(invite).not.toContainText('only')
  })
})

test('the game works under a path, behind a proxy that passes no WebSocket', async ({ server, page, openPhone }) => {
  const proxy = await startProxy(server.port)
  await makeRoom(page, proxy.url)
  const link = await (await openInvite(page)).getByLabel('Play link', { exact: true }).inputValue()
  expect(link).toContain(`${proxy.url}r/`)
  await closeDialog(page.getByRole('dialog'))
  await rename(page, 'Otto')

  const friend = await openPhone(link)
  await whenStill(friend)
  await rename(friend, 'Wray')
  await expectPeople(page, ['Otto: Host', 'Wray: Player'])
  await friend.close()
  await page.close()
  proxy.close()
})

test('names and titles show as text, and leave the header as it was', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await enter(page, links.play)
  await rename(page, 'Wray')
  const tabs = await page.getByRole('tablist').boundingBox()

  const title = `<img src=x> مرحبا 👩‍🚀 ${'W'.repeat(50)}`
  const host = await joinAs(links.host, '<b>Otto</b> \u202eשלום 🦦')
  await host.send('set-title', { title })
  await expect(page).toHaveTitle(`${title} · Mazemates`)
  await expect(page.getByRole('button', { name: /^Room menu/ })).toHaveText(title)
  await expectPeople(page, ['Wray: Player', '<b>Otto</b> שלום 🦦: Host'])
  expect(await page.getByRole('tablist').boundingBox()).toEqual(tabs)
  const menu = await page.getByRole('button', { name: /^Room menu/ }).boundingBox()
  expect((menu?.x ?? 0) + (menu?.width ?? 0)).toBeLessThan(tabs?.x ?? 0)
  host.close()
})

for (const [device, colorScheme] of [
  ['desktop', 'light'],
  ['phone', 'dark'],
] as const) {
  test(`the home page and the room's dialogs are accessible on a ${colorScheme} ${device}`, async ({
    server,
    openDesktop,
    openPhone,
  }) => {
    const { links } = await server.createRoom()
    const page = await (device === 'phone' ? openPhone : openDesktop)(links.host, { colorScheme })
    const friend = await joinAs(links.play, 'W'.repeat(24))
    await whenStill(page)
    await expectAccessible(page)
    for (const open of [openInvite, openPeople, () => chooseInRoomMenu(page, 'Room settings')]) {
      await open(page)
      await expect(page.getByRole('dialog').getByRole('heading').first()).toBeVisible()
      await expectAccessible(page)
      await page.keyboard.press('Escape')
    }
    await expect(page.getByRole('button', { name: /^Room menu/ })).toBeFocused()
    await page.goto(server.url)
    await expect(page.getByRole('link', { name: /Untitled room/ })).toBeVisible()
    await page.getByLabel('Room code').fill('ABC')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.9 })
    await expectAccessible(page)
    friend.close()
  })
}

test('two clicks lead from the home page to moving in a race, and a friend reaches its lobby with none', async ({
  page,
  openPhone,
}) => {
  await page.goto('/')
  await button(page, 'Play with friends').click()
  await expect(button(page, 'Start race')).toBeVisible()
  await whenSaved(page)
  const friend = await openPhone(page.url())
  await expect(button(friend, 'Ready')).toBeVisible()

  await startRace(page)
  const surroundings = page.getByTestId('surroundings')
  await expect(surroundings).toContainText('Open:')
  const atStart = await surroundings.textContent()
  await tapKeys(page, /Open:[^.]*east/.test(atStart) ? 'E' : 'S')
  await expect(surroundings).not.toContainText(/At \d+, \d+,/.exec(atStart)[0])
})

test('a remembered name that shows nothing does not keep its browser out', async ({ server, page }) => {
  await page.addInitScript(() => localStorage.setItem('mazemates.name', '"\u3164"'))
  await enter(page, (await server.createRoom()).links.play)
  await expect((await openPeople(page)).getByLabel('Your name')).toHaveValue(/^[A-Z][a-z]+$/)
})
