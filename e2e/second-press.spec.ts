import { toText } from '@mazemates/model/formats/text'
import type { Route } from '@playwright/test'
import { whenStill } from './support/board.ts'
import { test as onSite } from './support/building.ts'
import { expect, test } from './support/fixtures.ts'
import { Wire } from './support/network.ts'
import { clickAgain, middleOf, pressKeyAt, tapAt } from './support/presses.ts'
import { button, enter, joinAs, openInvite, openTab, whenSaved } from './support/room.ts'
import { expectStep, solveTo, TWO_WAYS, watchMaze } from './support/watch.ts'

/** The names of the commands that the page sends from now on. A press that was dropped adds none. */
function recordCommands(wire: Wire, ...names: string[]): string[] {
  const sent: string[] = []
  wire.toServer = (frame) => {
    sent.push(...names.filter((name) => frame.includes(`["${name}"`)))
    return frame
  }
  return sent
}

test('a double click or a held key asks or reveals once, and still steps twice', async ({ server, page }) => {
  const wire = await Wire.of(page)
  await watchMaze(page, (await server.createRoom()).links.host, TWO_WAYS)
  await solveTo(page, 1)
  await button(page, 'Step forward').dblclick()
  await expectStep(page, 3)
  await page.keyboard.down('PageDown')
  await page.keyboard.down('PageDown')
  await page.keyboard.up('PageDown')
  await expectStep(page, 5)
  await whenSaved(page)

  const sent = recordCommands(wire, 'ask-room', 'reveal', 'set-playhead')
  await button(page, 'Ask the room').click()
  await button(page, 'Reveal').hover()
  await clickAgain(page)
  await button(page, 'Reveal').click()
  await button(page, 'Ask again').hover()
  await clickAgain(page)

  await button(page, 'Ask again').click()
  await expect(button(page, 'Reveal')).toBeVisible()
  await page.keyboard.down('PageDown')
  await expect(button(page, 'Ask again')).toBeVisible()
  await page.keyboard.down('PageDown')
  await page.keyboard.up('PageDown')

  await button(page, 'Ask again').click()
  await expect(button(page, 'Reveal')).toBeVisible()
  const pressedAt = Date.now() + 1000
  await pressKeyAt(page, 'PageDown', pressedAt)
  await expect(button(page, 'Ask again')).toBeVisible()
  await pressKeyAt(page, 'PageDown', pressedAt + 100)
  await button(page, 'Ask again').click()
  await expect(button(page, 'Reveal')).toBeVisible()
  expect(sent.join(' ')).toBe('ask-room reveal ask-room reveal ask-room reveal ask-room')
})

test('a second press on the home page, while the room is slow to load, makes no second room', async ({ page }) => {
  let roomsAskedFor = 0
  page.on('request', (request) => request.url().includes('/api/rooms?') && roomsAskedFor++)
  await page.goto('/')
  const { x, y } = await middleOf(button(page, 'Play with friends'))
  const held: Route[] = []
  await page.route('**/r/*', (route) => held.push(route), { times: 1 })
  await page.mouse.click(x, y)
  await expect.poll(() => held).toHaveLength(1)
  await page.mouse.click(x, y)
  await held[0].continue()
  await whenSaved(page)
  expect(roomsAskedFor).toBe(1)
})

test('Play and a switch take every quick click', async ({ server, page }) => {
  const wire = await Wire.of(page)
  await watchMaze(page, (await server.createRoom()).links.host, TWO_WAYS)
  await solveTo(page, 1)
  await whenSaved(page)
  const sent = recordCommands(wire, 'set-playhead', 'set-race')
  await button(page, 'Play').click()
  await expect(button(page, 'Play')).toBeHidden()
  await whenSaved(page)
  await clickAgain(page)
  await expect.poll(() => sent).toHaveLength(2)

  await openTab(page, 'Race')
  const fog = page.getByRole('switch', { name: /^Fog/ })
  await fog.click()
  await expect(fog).toBeChecked()
  await clickAgain(page)
  await expect.poll(() => sent).toEqual(['set-playhead', 'set-playhead', 'set-race', 'set-race'])
})

test('Ready pressed twice stays ready, by mouse, finger or Enter', async ({ server, openPhone }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Otto')
  const page = await openPhone()
  const sent = recordCommands(await Wire.of(page), 'set-ready')
  await enter(page, links.play)
  await openTab(page, 'Race')
  const [ready, waiting] = [button(page, 'Ready'), button(page, 'You are ready')]
  const point = await middleOf(ready)
  const doublePresses: [first: (ms: number) => Promise<void>, second: (ms: number) => Promise<void>][] = [
    [() => ready.click(), () => clickAgain(page)],
    [(ms) => tapAt(page, point, ms), (ms) => tapAt(page, point, ms)],
    [(ms) => pressKeyAt(page, 'Enter', ms), (ms) => pressKeyAt(page, 'Enter', ms)],
    [() => page.keyboard.down('Enter'), () => page.keyboard.down('Enter')],
  ]
  for (const [first, second] of doublePresses) {
    const ms = Date.now()
    await first(ms)
    await expect(waiting).toBeVisible()
    await second(ms + 150)
    await whenSaved(page)
    await waiting.click()
    await expect(ready).toBeVisible()
    expect(sent.splice(0)).toHaveLength(2)
  }
  host.close()
})

test("a dialog's button sends its command once, though the dialog stays until the answer", async ({ server, page }) => {
  const wire = await Wire.of(page)
  await enter(page, (await server.createRoom()).links.host)
  await openInvite(page)
  await button(page, 'Replace this link').click()
  const sent = recordCommands(wire, 'replace-link', 'set-tab')
  const record = wire.toServer
  // The command is swapped for an empty frame, so its answer never comes.
  wire.toServer = (frame) => record(frame).replace(/^\d+\["replace-link".*/, '6')
  await button(page, 'Replace link').dblclick()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await openTab(page, 'Race')
  await expect.poll(() => sent).toEqual(['replace-link', 'set-tab'])
})

for (const device of ['mouse', 'finger']) {
  onSite(`Restore pressed twice by ${device} draws nothing on the board behind it`, async ({ site, openDesktop }) => {
    const { colleague, links } = site
    await colleague.reset({ width: 30, height: 20 })
    await colleague.send('save-version', { name: 'Blank' })
    await colleague.randomize()
    const page = await openDesktop(undefined, { hasTouch: true, viewport: { width: 1280, height: 760 } })
    const sent = recordCommands(await Wire.of(page), 'edit')
    await enter(page, links.host)
    await button(page, 'Clear').click()
    await button(page, 'History').click()
    const point = await middleOf(button(page, 'Restore Blank'))
    const pressAt = (ms: number) => (device === 'mouse' ? page.mouse.click(point.x, point.y) : tapAt(page, point, ms))

    const ms = Date.now()
    await pressAt(ms)
    await expect(page.getByRole('dialog')).toBeHidden()
    await whenStill(page)
    await (device === 'mouse' ? clickAgain(page) : pressAt(ms + 150))
    // A later press on the same spot is meant, and draws.
    await pressAt(ms + 1000)
    await colleague.until(() => toText(colleague.puzzle).includes('.') && colleague.state.built.origin === 'restore')
    await whenSaved(page)
    expect(sent).toEqual(['edit'])
  })
}
