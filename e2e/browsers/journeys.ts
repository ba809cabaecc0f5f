import { readFile } from 'node:fs/promises'
import { levelCourse } from '@mazemates/model/alone/levels'
import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import { openSheet, type Sheet } from '@mazemates/model/exercises/sheet'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { readMazeLink, writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { parseText, toText } from '@mazemates/model/formats/text'
import { stackOrQueue } from '@mazemates/model/lessons/built-in/stack-or-queue'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { ROUND_KIND_NAMES } from '@mazemates/model/rounds/round-kinds'
import { misprintsIn, readMaze, readPdf, scanCode } from '@mazemates/model/testing/paper'
import { Key } from 'selenium-webdriver'
import { DOUBLE_PRESS_MS } from '../../packages/client/src/ui/second-press.ts'
import { DEPTH_FIRST, granted, workOut } from '../../packages/server/src/testing/pupils.ts'
import { bestWay } from '../support/alone.ts'
import { cells } from '../support/building.ts'
import { runToGoal } from '../support/race.ts'
import { TWO_WAYS } from '../support/watch.ts'
import { expect, test } from './support/fixtures.ts'
import { SITE } from './support/gateway.ts'
import { type BrowserWindow, eventually } from './support/window.ts'

/** Every step ends at a wall, so a tap that a busy machine makes into a hold goes no further. */
const STAIRS = ['S.##', '#..#', '##.G']
const DOWN_THE_STAIRS = 'ESESE'
const RACE_ON_BUILT_MAZE = { maze: 'built', limitSeconds: 900, graceSeconds: 300 } as const
const ADA_IS_SECOND = /^1.+\d:\d\d\.\d\d.* 2.*Ada.*\d:\d\d\.\d\d/
const FILED = ['#######', '#S..#.#', '#.#.#.#', '#.#..G#', '#######']
const PICTURES = new URL('../../packages/server/src/cli/testing/fixtures/', import.meta.url)

const MESSAGE = '[data-testid=message]'
const RESULT = '[aria-label=Result]'
const VERDICT = '[data-testid=verdict]'

function drawn(rows: string[]): Puzzle {
  return parseText(rows.join('\n'))
}

async function whenSaved(window: BrowserWindow): Promise<void> {
  await window.expectText('[data-testid=link-state]', /^Saved$/)
}

async function whenRacing(window: BrowserWindow): Promise<void> {
  await window.expectText('[role=timer]', /[1-9]/)
  await window.expectGone('.race-count')
}

async function expectStep(window: BrowserWindow, step: number): Promise<void> {
  await window.expectText('[data-testid=step] b', new RegExp(`^${step}$`))
  await window.expectGone('.watch-wait')
}

/** Opens Invite, checks that its QR code keeps to its place, and returns what a camera reads in it. */
async function scanInvite(window: BrowserWindow): Promise<string> {
  await window.press('Invite')
  const link = await eventually(async () => {
    const code = await window.boxOf('.qr-code')
    const card = await window.boxOf('.invite-card')
    expect(code.height).toBeCloseTo(code.width, 0)
    expect(code.top).toBeGreaterThan(card.top)
    expect(code.bottom).toBeLessThan(card.bottom)
    expect(code.right).toBeLessThan((await window.boxOf('.big-code')).left)
    const scanned = await window.scanQrCode()
    expect(scanned).toContain(SITE)
    return scanned as string
  })
  await window.press('Close')
  await window.expectGone('dialog[open]')
  return link
}

/** Steers by where the page says that the explorer is, so a tap that went too far is made good. */
async function walkToGoal(window: BrowserWindow, puzzle: Puzzle): Promise<void> {
  for (;;) {
    await window.stillBoard()
    if (await window.textOf(RESULT)) return
    const [x, y] = (await window.textOf('[data-testid=surroundings]')).match(/\d+/g)?.map(Number) ?? []
    if (x === undefined) continue
    const way = bestWay({ puzzle: Puzzle.of(puzzle.maze, { x, y }, puzzle.getGoal()), fog: false })
    await window.tapKeys(way.slice(0, 1))
  }
}

/** A press that follows too soon on another counts as doubled. The browser's own limit is a little above ours. */
async function whenPressIsOver(window: BrowserWindow): Promise<void> {
  const now = (): Promise<number> => window.driver.executeScript('return performance.now()')
  const pressedAt = await now()
  await expect.poll(now).toBeGreaterThan(pressedAt + 2 * DOUBLE_PRESS_MS)
}

test('Play with friends leads to a room, a friend comes by its QR code, and both race', async ({ window, join }) => {
  await window.open('/')
  await window.press('Play with friends')
  await window.expectText('[role=tab][aria-selected=true]', 'Race')
  const friend = await join(await scanInvite(window), 'Ada')
  await granted(friend.import(drawn(STAIRS)))
  await granted(friend.send('set-race', RACE_ON_BUILT_MAZE))

  await window.press('Start race')
  await whenRacing(window)
  await window.expectBoard('??##', '#..#', '##.G')
  await window.tapKeys(DOWN_THE_STAIRS)
  await friend.until(() => friend.race.round?.finishes.length)
  await runToGoal(friend)
  await window.expectText('[aria-label=Results] tbody tr', ADA_IS_SECOND)
})

test('every kind of party round is drawn, and played by the keys', async ({ server, window, join }) => {
  const { links } = await server.createRoom()
  const [host] = [await join(links.host, 'Ada'), await join(links.play, 'Bo'), await join(links.play, 'Cy')]
  await window.open(links.play)
  await whenSaved(window)
  await window.press('Race')
  await host.until(() => host.seats[3])
  const seat = host.seats[3].id
  const place = (): Position => host.explorers.get(seat)?.position as Position

  for (const kind of ROUND_KIND_NAMES.filter((name) => name !== 'classic')) {
    await granted(host.race.start({ kind, limitSeconds: 900 }))
    if (kind === 'trap') {
      await window.expectText('[data-testid=trap-way]', 'way is')
      await window.stillBoard()
    } else {
      await host.until(() => host.phase === 'racing')
      const home = place()
      const way = DIRECTIONS.find((one) => host.puzzle.canEnter(Direction.getNeighbor(one, home))) as Direction
      await eventually(async () => {
        await window.tapKeys(way[0])
        expect(place(), kind).not.toEqual(home)
      })
    }
    await eventually(async () =>
      expect(await window.colorsOnBoard(), kind).toEqual(expect.arrayContaining(['hedge', 'path'])),
    )
    await granted(host.send('call-off-race', {}))
  }
})

test('a match runs from its button to its ceremony', async ({ server, window, join }) => {
  const { links } = await server.createRoom()
  const friends = [await join(links.host, 'Ada'), await join(links.play, 'Bo')]
  await granted(friends[0].send('set-match', { rounds: ['classic'] }))
  await window.open(links.host)
  await window.press('Race')
  await window.press('Start a match')
  await Promise.all(friends.map((friend) => runToGoal(friend)))
  await friends[0].until(() => !friends[0].match.isOn)
  await window.expectText('[aria-label=Ceremony]', 'You came')
  await window.expectText('[aria-label=Podium]', 'Ada')
})

test('a maze is built with the pointer, outlasts a reload, and is undone', async ({ server, window, join }) => {
  const { links } = await server.createRoom()
  const colleague = await join(links.host, 'Mia')
  await granted(colleague.import(drawn(['S####', '#####', '####G'])))
  await window.open(links.host)
  await window.expectText(VERDICT, 'No trail')
  await window.dragCells(cells([0, 0], [4, 0], [4, 2]))
  await window.expectText(VERDICT, 'Solvable in 6 steps')
  await window.dragCells(cells([2, 1]))
  await window.expectBoard('?....', '##.#.', '####G')
  await window.press('Undo')
  await window.expectBoard('?....', '####.', '####G')
  await expect.poll(() => toText(colleague.puzzle)).toBe('S....\n####.\n####G')

  await window.driver.navigate().refresh()
  await window.expectBoard('?....', '####.', '####G')
})

test('a maze comes in from each kind of file, and goes out as one', async ({ server, window, join }) => {
  const { links } = await server.createRoom()
  const colleague = await join(links.host, 'Mia')
  await window.open(links.host)
  await whenSaved(window)
  const files = {
    'maze.txt': FILED.join('\r\n'),
    'maze.png': exportMaze(drawn(FILED), 'png'),
    'maze.svg': exportMaze(drawn(FILED), 'svg'),
  }
  for (const [name, content] of Object.entries(files)) {
    await granted(colleague.import(drawn(['S.G'])))
    await window.expectText(VERDICT, 'Solvable in 2 steps')
    await window.press('Import')
    await window.chooseFile(name, content)
    await window.expectBoard(...FILED)
    await window.press('Replace the maze')
    await window.expectGone('dialog[open]')
    await expect.poll(() => toText(colleague.puzzle), name).toBe(FILED.join('\n'))
  }

  // The browser itself decodes these.
  for (const name of ['turned.jpg', 'lines.svg', 'animated.gif', '4-bit.bmp', 'lossy.webp']) {
    await window.press('Import')
    await window.chooseFile(name, await readFile(new URL(name, PICTURES)))
    await window.expectText('[data-stat="Fewest steps"]', /^18$/)
    await window.press('Close')
    await window.expectGone('dialog[open]')
  }

  await window.press('Import')
  await window.chooseFile('odd.txt', 'S..\n#q#\n..G')
  await window.expectText('[role=alert]', 'Line 2')
  await window.expectText('.files-lines mark', '#q#')
  await window.press('Close')

  await window.press('Export')
  await window.press('Text')
  expect(String(await window.downloaded('.txt'))).toBe(`${FILED.join('\n')}\n`)
})

test('a search is watched step by step', async ({ server, window, join }) => {
  const { links } = await server.createRoom()
  const teacher = await join(links.host, 'Mia')
  await granted(teacher.import(drawn(TWO_WAYS)))
  await granted(teacher.solve({ search: 'bfs', playing: false }))
  await window.open(links.host)
  await expectStep(window, 0)
  for (let step = 1; step <= 6; step++) {
    await window.press('Step forward')
    await expectStep(window, step)
  }
  await window.type(Key.ARROW_RIGHT)
  await window.expectText('[aria-current=step]', 'otherwise mark its end visited')
  await window.expectText('[data-stat]', /^11 7 2$/)
  await window.press('Play')
  await window.expectText(MESSAGE, 'Breadth-first found a shortest trail of 5 steps after visiting 9 cells.')
  await window.expectBoard('?????', 'v###v', 'vw.wv', '####G')
})

test("a board's text is drawn again in our own font, when that comes late", async ({ gateway, window }) => {
  const { driver } = window
  const { link } = writeMazeLink(`${SITE}/`, { puzzle: drawn(TWO_WAYS), watch: { search: 'bfs', visits: 0 } })
  const sendFonts = gateway.holdFonts()
  // WebDriver would wait for the fonts of a page that it opened itself. Only a plain canvas can be read back.
  await window.open('/phone?link=about:blank')
  await driver.executeScript("localStorage['mazemates.renderer'] = 'canvas'; frames[0].location = arguments[0]", link)
  const readCanvas = (): Promise<string> =>
    driver.executeScript("return frames[0].document.querySelector('[data-camera][data-still=true] canvas').toDataURL()")
  const early = await eventually(readCanvas)
  sendFonts()
  await eventually(async () => expect((await readCanvas()) === early, 'the numbers are as they were').toBe(false))
})

test('a level is played alone, and the next is still open after a reload', async ({ window }) => {
  await window.open('/')
  await window.press('Play alone')
  await window.expectText('h1', 'Level 1')
  const { puzzle } = levelCourse(1)
  await window.expectBoard(...toText(puzzle).replace('S', '?').split('\n'))
  await walkToGoal(window, puzzle)
  await window.type(Key.ENTER)
  await window.expectText('h1', 'Level 2')
  await window.driver.navigate().refresh()
  await window.expectText('h1', 'Level 2')
  await window.stillBoard()
})

test('a booklet is saved as a PDF, and its QR code is the link of the maze that is drawn beside it', async ({
  window,
}) => {
  await window.open('/')
  await window.press('Booklets')
  await window.fill('Mazes', '1')
  await window.fill('Seed', '7')
  await window.press('Make PDF')
  const [, { picture }] = await readPdf(await window.downloaded('.pdf'))
  const link = scanCode(picture) ?? ''
  const linked = readMazeLink(link)
  if (!linked.ok) throw new Error(linked.message)
  expect(misprintsIn(readMaze(picture, linked.puzzle).inked, linked.puzzle)).toEqual([])
})

test('a maze link is played, and becomes a room', async ({ window, join }) => {
  await window.open(writeMazeLink(`${SITE}/`, { puzzle: drawn(STAIRS), title: 'Stairs' }).link)
  await window.expectText('h1', 'Stairs')
  await window.expectBoard('?.##', '#..#', '##.G')
  await window.tapKeys(DOWN_THE_STAIRS)
  await window.expectText(RESULT, '5 steps')
  await window.press('Make a room')
  await whenSaved(window)
  const visitor = await join(await window.driver.getCurrentUrl(), 'Visitor')
  expect(toText(visitor.puzzle)).toBe(STAIRS.join('\n'))
})

test("a room fits a phone's screen, and so do Invite and a race", async ({ server, window, join }) => {
  await window.openOnPhone((await server.createRoom()).links.host)
  await whenSaved(window)
  for (const tab of ['Watch', 'Build', 'Race']) {
    await window.press(tab)
    await window.expectText('[role=tab][aria-selected=true]', tab)
    await window.expectNoSidewaysScroll()
  }
  const friend = await join(await scanInvite(window), 'Ada')
  await granted(friend.import(drawn(STAIRS)))
  await granted(friend.send('set-race', RACE_ON_BUILT_MAZE))
  await window.press('Start race')
  await whenRacing(window)
  await window.tapKeys(DOWN_THE_STAIRS)
  await friend.until(() => friend.race.round?.finishes.length)
  await runToGoal(friend)
  await window.expectText('[aria-label=Results] tbody tr', ADA_IS_SECOND)
  await window.expectNoSidewaysScroll()
})

test('Teach gives a lesson by the clicker, and a pupil answers its question', async ({ window, join }) => {
  await window.open('/')
  await window.press('Teach')
  await window.press(stackOrQueue.title)
  await window.expectText('[aria-label=Lesson]', stackOrQueue.slides[0].caption)
  const pupil = await join(await window.driver.getCurrentUrl(), 'Sam')
  await window.type(Key.PAGE_DOWN)
  await window.expectText('[aria-label=Lesson]', stackOrQueue.slides[1].caption)
  // A press while the search still runs up to the slide's moment only goes there.
  await expectStep(window, 7)
  await whenPressIsOver(window)
  await window.press('Ask')
  await pupil.until(() => pupil.watch.question)
  await granted(pupil.watch.guess({ x: 4, y: 4 }))
  await window.expectText('[data-testid=answered]', '1 of 1 answered')
  await whenPressIsOver(window)
  await window.press('Reveal')
  await window.expectText('main', '1 of 1 got it.')
})

test('a pupil on a phone works an exercise on the board, and is marked', async ({ server, window, join }) => {
  const { links } = await server.createRoom()
  const teacher = await join(links.host, 'Mia')
  await window.openOnPhone(links.play)
  await whenSaved(window)
  await granted(teacher.exercises.set(DEPTH_FIRST))
  await window.find('button', 'Hand in')
  // The pupil's own maze, as a second tab of the same seat reads it.
  const secondTab = await join(links.play, 'Sam', await window.driver.executeScript('return history.state.token'))
  const [work] = (await granted(secondTab.send('get-work', {}))).work
  const { maze } = openSheet(work.sheet as Sheet)
  for (const cell of workOut(DEPTH_FIRST, work)) await window.dragCells([maze.positionOf(cell)])
  await window.press('Hand in')
  await window.expectText('h2', 'Right · 100%')
  await window.expectNoSidewaysScroll()
})

test('an uncaught error, a rejection and a policy violation would each fail a journey', async ({
  window,
  pageFaults,
}) => {
  await window.open('/')
  await window.driver.executeScript(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'void 0' }))
    dispatchEvent(new ErrorEvent('error', { message: 'Thrown' }))
    dispatchEvent(new PromiseRejectionEvent('unhandledrejection', { promise: Promise.resolve(), reason: 'Rejected' }))
  })
  await expect.poll(() => pageFaults).toHaveLength(3)
  expect(pageFaults.splice(0).sort().join()).toMatch(/^Rejected.+blocked inline.+Thrown/s)
})
