import { Direction } from '@mazemates/model/direction'
import { parseText } from '@mazemates/model/formats/text'
import { entrants } from '@mazemates/protocol/race/lobby'
import type { RaceSetup } from '@mazemates/protocol/race/state'
import type { Room } from '@mazemates/sdk/room'
import { expect, type Locator, type Page } from '@playwright/test'
import { boardOf, whenStill } from './board.ts'
import { test as base } from './fixtures.ts'
import { button, enter, joinAs, openTab } from './room.ts'

const SWIPE_PX = 60
const ARROWS: Record<string, string> = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' }

/** Eight steps, with one fork and a dead end to the west of it. */
export const FORK = ['S..#G', '##.#.', '.....']

interface RaceRoom {
  readonly links: { host: string; play: string; watch: string }
  /** A spectator, through whom a test sees what the server holds. */
  readonly judge: Room
  /** A player with no browser. */
  join(name: string): Promise<Room>
}

export const test = base.extend<{ raceRoom(rows: string[], setup?: Partial<RaceSetup>): Promise<RaceRoom> }>({
  /** Makes a room whose next race is on this maze, with `page` as its host on the Race tab. */
  raceRoom: async ({ server, page }, use) => {
    const joined: Room[] = []
    async function join(link: string, name: string): Promise<Room> {
      const room = await joinAs(link, name)
      joined.push(room)
      return room
    }
    await use(async (rows, setup) => {
      const { links } = await server.createRoom()
      await enter(page, links.host)
      await openTab(page, 'Race')
      const builder = await join(links.play, 'Builder')
      expect(await builder.import(parseText(rows.join('\n')))).toMatchObject({ ok: true })
      expect(
        await builder.send('set-race', { maze: 'built', limitSeconds: 900, graceSeconds: 300, ...setup }),
      ).toMatchObject({ ok: true })
      const judge = await join(links.watch, 'Judge')
      builder.close()
      await judge.until(() => entrants(judge.state).length === 1)
      return { links, judge, join: (name) => join(links.play, name) }
    })
    for (const room of joined) room.close()
  },
})

export async function startRace(page: Page): Promise<void> {
  await button(page, 'Start race').click()
  await whenRacing(page)
}

/** Taps the arrow keys, given as letters: "EES". */
export async function tapKeys(page: Page, ways: string): Promise<void> {
  for (const way of ways) {
    // Both at once: on a busy machine a key that comes up a round trip later has been held.
    await Promise.all([page.keyboard.down(ARROWS[way]), page.keyboard.up(ARROWS[way])])
  }
}

/** Where the server has a racer, as "x,y". The host is racer 0. */
export function placeOf(judge: Room, racer = 0): string {
  const position = judge.state.explorers.get(judge.race.round?.racers[racer] ?? -1)?.position
  return `${position?.x},${position?.y}`
}

export function standingsOn(page: Page): Locator {
  return page.getByRole('list', { name: 'Standings' }).getByRole('listitem')
}

/** Each row of the results, with any time as "time". */
export async function readResults(page: Page): Promise<string[]> {
  const rows = await page.getByRole('table', { name: 'Results' }).locator('tbody tr').allInnerTexts()
  return rows.map((row) => row.replace(/\d+:\d\d\.\d\d/, 'time').replace(/\t/g, ' | '))
}

/** Waits until this page's countdown is over and its maze is drawn. */
export async function whenRacing(page: Page): Promise<void> {
  await expect(page.getByRole('timer')).toHaveText(/[1-9]/)
  // "Go!" lies over the middle of the board for a moment.
  await expect(page.locator('.race-count')).toHaveCount(0)
  await whenStill(page)
}

/** A real touch, from the middle of the board. */
export async function swipe(page: Page, way: Direction): Promise<void> {
  const box = await boardOf(page).boundingBox()
  if (!box) throw new Error('The board is not on the screen.')
  const step = Direction.getNeighbor(way, { x: 0, y: 0 })
  const pointAt = (share: number): { x: number; y: number }[] => [
    { x: box.x + box.width / 2 + step.x * SWIPE_PX * share, y: box.y + box.height / 2 + step.y * SWIPE_PX * share },
  ]
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: pointAt(0) })
  for (const share of [0.5, 1]) {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: pointAt(share) })
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await devtools.detach()
}

/** Walks a racer with no browser along a cheapest trail, to the goal or for so many steps. */
export async function runToGoal(racer: Room, steps = Number.POSITIVE_INFINITY): Promise<void> {
  await racer.until(() => racer.phase === 'racing')
  const { maze } = racer.puzzle
  for (let taken = 0; taken < steps && racer.explorer && racer.phase === 'racing'; taken++) {
    const { position } = racer.explorer
    const left = racer.race.costToGoal(position) ?? 0
    const exits = maze.exitsOf(maze.indexOf(position)).map((exit) => maze.positionOf(exit))
    const nearer = exits.find((exit) => racer.race.costToGoal(exit) === left - maze.getCostFor(exit))
    if (!nearer) return
    await racer.move(Direction.between(position, nearer))
  }
}
