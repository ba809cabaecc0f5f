import type { Locator, Page } from '@playwright/test'
import { whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { whenRacing } from './support/race.ts'
import { button, enter, expectAccessible, joinAs, messageLine, openTab, typeCode, whenSaved } from './support/room.ts'

function welcomeOn(page: Page): Locator {
  return page.getByRole('group', { name: 'Who are you?' })
}

test('each way in from the home page opens its own tab, and so does a link pasted without its scheme', async ({
  page,
}) => {
  const selected = page.getByRole('tab', { selected: true })
  for (const [door, tab] of [
    ['Play with friends', 'Race'],
    ['Build', 'Build'],
    ['Teach', 'Watch'],
  ]) {
    await page.goto('/')
    await button(page, door).click()
    await expect(selected).toHaveText(tab)
    await expect(page).not.toHaveURL(/\?/)
  }
  await whenSaved(page)
  const secondTab = await page.context().newPage()
  await secondTab.goto(page.url())
  await expect(secondTab.getByRole('tab', { selected: true })).toHaveText('Watch')
  await secondTab.close()
  await expect(welcomeOn(page)).toBeVisible()
  await button(page, /^Projector view/).press('Enter')
  await expect(welcomeOn(page)).toBeHidden()

  const link = page.url()
  await page.goto('/')
  const licences = await page.getByRole('link', { name: 'Licences' }).getAttribute('href')
  expect(await (await page.request.get(licences)).text()).toMatch(/Microsoft Corporation.+Fredoka Project Authors/s)
  await typeCode(page, link.replace('http://', ''))
  await whenSaved(page)
  await expect(page).toHaveURL(link)
})

test('a newcomer picks an animal in one tap and types a name, and has both in their next room', async ({
  server,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  const phone = await openPhone(links.play)
  await whenStill(phone)
  await expectAccessible(phone)
  const welcome = welcomeOn(phone)
  const [main, strip] = [await phone.getByRole('main').boundingBox(), await welcome.boundingBox()]
  expect(strip.y).toBeGreaterThanOrEqual(main.y + main.height)

  const face = welcome
    .getByRole('button', { pressed: false })
    .filter({ has: phone.locator('img') })
    .first()
  const name = await face.getAttribute('title')
  const animal = name.toLowerCase()
  await face.tap()
  await expect.poll(() => host.seats[1]).toMatchObject({ name, animal })
  await welcome.getByRole('textbox').fill('Wray')
  await welcome.getByRole('textbox').press('Enter')
  await whenSaved(phone)
  await expect(welcome.getByRole('textbox')).toHaveValue('Wray')
  await button(phone, 'That is me').tap()
  await expect(welcome).toBeHidden()
  expect(await phone.getByRole('main').boundingBox()).toEqual(main)

  const next = await server.createRoom()
  const nextHost = await joinAs(next.links.host, 'Otto')
  await enter(phone, next.links.play)
  await expect.poll(() => nextHost.seats[1]).toMatchObject({ name: 'Wray', animal })
  await expect(welcome).toBeHidden()
  for (const room of [host, nextHost]) room.close()
})

test('the welcome asks for no name where the host allows none, and once skipped it stays away', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  await host.send('set-settings', { names: 'animals' })
  await enter(page, links.play)
  await expect(welcomeOn(page)).toContainText('Pick your animal')
  await expect(welcomeOn(page).getByRole('textbox')).toHaveCount(0)
  await button(page, 'Skip').click()
  await page.reload()
  await expect(messageLine(page)).toContainText('You are')
  await expect(welcomeOn(page)).toBeHidden()
  host.close()
})

for (const [where, tab, taps] of [
  ['Build', 'build', ['Forward']],
  ['Watch', 'watch', ['Forward']],
  ['a playback', 'watch', ['Build', 'Forward']],
  ['Race', 'race', ['Ready', 'South']],
]) {
  test(`with the host on ${where}, a guest takes a step in at most two taps from the link`, async ({
    server,
    openPhone,
  }) => {
    const { links } = await (await fetch(`${server.url}/api/rooms?purpose=teach`, { method: 'POST' })).json()
    const host = await joinAs(links.host, 'Otto')
    await host.send('set-tab', { tab })
    if (where === 'a playback') await host.solve({ playing: false })
    const phone = await openPhone(links.play)
    await expect(welcomeOn(phone)).toBeVisible()
    for (const name of taps) {
      await button(phone, name).or(phone.getByRole('tab', { name })).tap()
      if (name !== 'Ready') continue
      await host.race.start({ maze: 'built' })
      await whenRacing(phone)
    }
    await expect.poll(() => host.state.explorers.get(host.seats[1].id)?.position.y).toBeGreaterThan(0)
    if (tab === 'race') await host.send('call-off-race', {})
    await expect(phone.getByRole('tablist')).toBeVisible()
    await expect(welcomeOn(phone)).toBeHidden()
    host.close()
  })
}

test('a match brings a newcomer to Race before its first round, and the welcome waits until it is over', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  await enter(page, links.play)
  await expect(welcomeOn(page)).toBeVisible()
  await host.match.start()
  await host.send('pause-match', { isPaused: true })
  await expect(page.getByRole('tab', { selected: true, includeHidden: true })).toHaveText('Race')
  await expect(welcomeOn(page)).toBeHidden()
  await host.send('end-match', {})
  await page.reload()
  await openTab(page, 'Build')
  await expect(welcomeOn(page)).toBeVisible()
  host.close()
})
