import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import type { Position } from '@mazemates/model/position'
import { TORCH_REACH } from '@mazemates/model/rounds/lights-out/lights'
import { entrants } from '@mazemates/protocol/race/lobby'
import type { Room } from '@mazemates/sdk/room'
import type { Page } from '@playwright/test'
import { boardOf, photograph } from './support/board.ts'
import { test as base, expect } from './support/fixtures.ts'
import { standingsOn, swipe } from './support/race.ts'
import { button, enter, expectAccessible, joinAs, openTab, whenSaved } from './support/room.ts'

interface Party {
  readonly links: { host: string; play: string; watch: string }
  /** Three players with no browser, of whom the first is the host. With one page, no corner is left for a bot. */
  readonly players: Room[]
}

const test = base.extend<{ party: Party }>({
  party: async ({ server }, use) => {
    const { links } = await server.createRoom()
    const players = [await joinAs(links.host, 'Ada'), await joinAs(links.play, 'Bo'), await joinAs(links.play, 'Cy')]
    await players[0].send('set-tab', { tab: 'race' })
    await use({ links, players })
    for (const player of players) player.close()
  },
})

function placeOf(room: Room, seat: number): Position {
  return room.explorers.get(seat)?.position as Position
}

function openWay(room: Room, seat: number): Direction {
  return DIRECTIONS.find((way) => room.puzzle.canEnter(Direction.getNeighbor(way, placeOf(room, seat)))) as Direction
}

async function chooseInGameMenu(page: Page, item: string): Promise<void> {
  await button(page, 'Game menu').click()
  await page.getByRole('menuitem', { name: item, exact: true }).click()
}

/** The cells inside the outer wall that are not dark, leaving out those within `reach` of these places. */
async function litCells(page: Page, places: Position[], reach: number): Promise<Position[]> {
  const { colorOf, width } = await photograph(page)
  const inside = Array.from({ length: width - 2 }, (_, n) => n + 1)
  return inside
    .flatMap((y) => inside.map((x) => ({ x, y })))
    .filter((cell) => places.every(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) > reach))
    .filter((cell) => colorOf(cell, { x: 0.5, y: 0.5 }) !== 'fog')
}

test('a phone plays by touch and is shown no rank while it runs, and a single round ends on its result', async ({
  party: { links, players },
  openPhone,
  page: watcher,
}) => {
  const [host] = players
  const phone = await openPhone(links.play)
  await Promise.all([whenSaved(phone), enter(watcher, links.watch)])
  const seat = entrants(host.state)[3].id
  await host.race.start({ kind: 'dash', limitSeconds: 900 })
  await expect(phone.getByTestId('headline')).toHaveText('Touch the other three corners, then the star')
  await expect(standingsOn(phone)).toHaveCount(4)

  const home = placeOf(host, seat)
  const way = openWay(host, seat)
  await button(phone, way[0] + way.slice(1).toLowerCase()).tap()
  await expect.poll(() => placeOf(host, seat)).toEqual(Direction.getNeighbor(way, home))
  await expect(standingsOn(watcher).first()).toHaveText(/^\d/)
  await expect(phone.getByRole('list', { name: 'Standings' })).not.toHaveText(/\d/)
  await expect(standingsOn(phone).last()).toHaveText('You')

  const visited: Position[] = []
  host.on('move', () => visited.push(placeOf(host, seat)))
  await swipe(phone, Direction.getOpposite(way))
  await expect.poll(() => visited).toContainEqual(home)
  await expectAccessible(phone)

  await host.send('call-off-race', {})
  await host.race.start({ kind: 'gems', limitSeconds: 5 })
  await expect(phone.getByRole('list', { name: 'Results' }).getByRole('listitem')).toHaveText(Array(4).fill(/0 gems$/))
  await button(phone, 'Again').tap()
  await expect(button(phone, 'Ready: 1 of 4')).toBeVisible()
  await expectAccessible(phone)
  await button(phone, 'Back to the lobby').tap()
  await expect(phone.getByRole('tab', { name: 'Race' })).toBeVisible()
})

test('in the dark a racer sees only their torch, and the big screen only the animals, even after a reload', async ({
  party: { links, players },
  openPhone,
  page: tv,
}) => {
  const [host] = players
  const phone = await openPhone(links.play)
  await Promise.all([whenSaved(phone), enter(tv, links.watch)])
  const seat = entrants(host.state)[3].id
  await button(tv, 'TV view').click()
  await host.race.start({ kind: 'lights-out', limitSeconds: 900 })
  await host.until(() => host.phase === 'racing')
  await tv.reload()
  await expect(tv.getByRole('region', { name: 'Join this room' })).toBeVisible()

  const star = host.puzzle.getGoal() as Position
  const own = placeOf(host, seat)
  const animals = [...host.explorers.values()].map(({ position }) => position)
  // Each is tried again if a flash lights the picture.
  await expect(async () => {
    const lit = await litCells(phone, [star], 2)
    const away = lit.map(({ x, y }) => Math.hypot(x - own.x, y - own.y))
    expect(Math.max(...away)).toBeGreaterThanOrEqual(2)
    expect(Math.max(...away)).toBeLessThanOrEqual(TORCH_REACH + 1)
  }).toPass()
  await expect.poll(() => litCells(tv, [star, ...animals], 1.5)).toEqual([])
  await expect.poll(() => litCells(tv, [star], 2)).toEqual(expect.arrayContaining(animals))
  await expect(tv.getByRole('list', { name: 'Standings' })).not.toHaveText(/\d/)
  await expectAccessible(tv)

  await host.send('call-off-race', {})
  await host.race.start({ kind: 'classic', fog: true })
  await expect(tv.getByText('The fog hides this maze')).toBeVisible()
  await expect(boardOf(tv)).toHaveCount(0)
})

test("a host's big screen takes no corner, and only a screen that is given the code shows it", async ({
  party: { links, players },
  page,
  openDesktop,
}) => {
  const [ada] = players
  const code = ada.invitation.code as string
  await enter(page, links.host)
  await openTab(page, 'Race')
  const [opened] = await Promise.all([page.waitForEvent('popup'), button(page, 'TV view in a new window').click()])
  await expect(opened.getByTestId('join-code')).toHaveText(code)
  await opened.close()

  const stranger = await openDesktop(links.watch)
  await button(stranger, 'TV view').click()
  await expect(stranger.getByText('Scan to watch')).toBeVisible()
  await stranger.getByLabel('Room code, to show it here').fill(code.toLowerCase())
  await stranger.keyboard.press('Enter')
  await expect(stranger.getByTestId('join-code')).toHaveText(code)
  await ada.send('replace-link', { link: 'play', keepPresent: true })
  await expect(stranger.getByText('Scan to watch')).toBeVisible()
  await expectAccessible(stranger)

  expect(entrants(ada.state)).toHaveLength(4)
  await button(page, 'TV view').click()
  await expect.poll(() => entrants(ada.state).map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy'])
  await chooseInGameMenu(page, 'Leave the TV view')
  await expect.poll(() => entrants(ada.state)).toHaveLength(4)
})

test("a watcher's reaction floats up on the big screen, until the host turns reactions off", async ({
  party: { links, players },
  page: tv,
  openPhone,
}) => {
  const [ada] = players
  await enter(tv, links.host)
  await openTab(tv, 'Race')
  await button(tv, 'TV view').click()
  await ada.race.start({ kind: 'gems', limitSeconds: 900 })
  const latecomer = await openPhone(links.play)
  await expect(latecomer.getByText('You play from the next round', { exact: true })).toBeVisible()
  await ada.until(() => ada.phase === 'racing')
  await expect(latecomer.locator('.race-count')).toHaveCount(0)
  await expectAccessible(latecomer)

  // A reaction is gone in a moment, so the page itself waits for it.
  const floated = tv.waitForFunction(() => document.querySelector('[data-testid=reactions] img[src$="fire.svg"]'))
  await button(latecomer, 'On fire').tap()
  await floated
  await chooseInGameMenu(tv, 'Turn reactions off')
  await expect(button(latecomer, 'On fire')).toHaveCount(0)
})
