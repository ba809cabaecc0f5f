import { dailyCourse } from '@mazemates/model/alone/daily'
import { levelCourse } from '@mazemates/model/alone/levels'
import { writeMazeLink } from '@mazemates/model/formats/link/maze-link'
import { parseText } from '@mazemates/model/formats/text'
import type { Page } from '@playwright/test'
import { bestWay, resultOn } from './support/alone.ts'
import { boardOf, boardPixels, whenStill } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { swipe, tapKeys, whenRacing } from './support/race.ts'
import { button, closeDialog, expectAccessible } from './support/room.ts'

const MONDAY = 20_822

async function copyChallenge(page: Page, label: string, name: string): Promise<string> {
  await button(page, label).click()
  await page.getByLabel('Your name').fill(name)
  const link = await page.getByLabel('Challenge link').inputValue()
  await expectAccessible(page)
  await closeDialog(page.getByRole('dialog'))
  return link
}

test('one player climbs the levels offline, beats their ghost, and trades challenges with a friend', async ({
  page,
  context,
  openPhone,
}) => {
  const sockets: string[] = []
  page.on('websocket', (socket) => sockets.push(socket.url()))
  await page.clock.install()
  await page.goto('/')
  await page.getByRole('link', { name: 'Play alone' }).click()
  await whenStill(page)
  await expectAccessible(page)
  await context.setOffline(true)

  const way = bestWay(levelCourse(1))
  const thereAndBack = way[0] === 'E' ? 'EW' : 'SN'
  await tapKeys(page, thereAndBack.repeat(12))
  await page.clock.fastForward('05:00')
  await tapKeys(page, way)
  await expect(resultOn(page)).toContainText(`${way.length + 24} steps. The shortest trail is ${way.length}.`)
  await expect(resultOn(page).getByRole('heading')).toHaveText(/^Bronze/)
  await expectAccessible(page)
  const challenge = await copyChallenge(page, 'Challenge a friend', 'Ada')

  await page.keyboard.press('r')
  await expect(page.getByRole('list', { name: 'Ghosts' })).toContainText('Your best')
  await tapKeys(page, way)
  await expect(resultOn(page)).toContainText(/Gold in .+A new best/)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Level 2')
  await whenStill(page)

  await context.setOffline(false)
  await page.reload()
  await button(page, 'Levels').click()
  await expect(button(page, 'Level 3')).toBeDisabled()
  await expectAccessible(page)
  await button(page, 'Level 1, gold').click()
  await expect(page.getByRole('list', { name: 'Ghosts' })).toContainText('Your best')
  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Level 1')
  expect(sockets).toEqual([])

  const friend = await openPhone()
  await friend.clock.install()
  await friend.goto(challenge)
  await expect(friend.getByRole('heading', { name: 'Ada challenges you' })).toBeVisible()
  await expectAccessible(friend)
  await button(friend, 'Start').tap()
  await friend.clock.fastForward('10:00')
  await expect(friend.getByRole('img', { name: 'has finished' })).toBeVisible()
  await tapKeys(friend, way)
  await expect(resultOn(friend)).toContainText('Ada wins by')

  await page.goto(await copyChallenge(friend, 'Send yours back', 'Omar'))
  await expect(page.getByRole('region', { name: 'Before you start' })).toContainText('You beat Omar by')
})

test('a ghost in fog shows nothing out of sight, and a run that breaks the rules is not shown', async ({
  server,
  openPhone,
}) => {
  const puzzle = parseText('S...\n###.\nG...')
  const ways = ['EAST', 'EAST', 'EAST', 'SOUTH', 'SOUTH', 'WEST', 'WEST', 'WEST'] as const
  function linkWith(dateOf: (step: number) => number): string {
    const run = { fog: true, moves: ways.map((move, step) => ({ move, at: dateOf(step) })) }
    return writeMazeLink(`${server.url}/`, { puzzle, run }).link
  }
  async function lookOnceGhostIsRoundTheCorner(link: string): Promise<string[]> {
    const page = await openPhone(link, { reducedMotion: 'reduce' })
    await button(page, 'Start').tap()
    await whenRacing(page)
    await expect(page.getByRole('timer')).toHaveText(/^0:(0[2-9]|[1-5])/)
    return boardPixels(page)
  }
  const [waiting, finished] = await Promise.all(
    [3_600_000, 0].map((pause) =>
      lookOnceGhostIsRoundTheCorner(linkWith((step) => 100 * step + (step > 5 ? pause : 0))),
    ),
  )
  expect(waiting).toEqual(finished)

  const page = await openPhone(linkWith((step) => 50 * step))
  await expect(page.getByText('The run in this link is faster than the rules allow')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Ghosts' })).toHaveCount(0)
  await whenStill(page)
  await swipe(page, 'EAST')
  await expect(resultOn(page)).toContainText('8 steps: the shortest trail!')
})

test('the daily maze keeps its clock through a reload and midnight, counts once, and builds a streak', async ({
  server,
  openDesktop,
}) => {
  const page = await openDesktop(undefined, { timezoneId: 'Pacific/Auckland' })
  const streak = page.getByTestId('streak')
  await page.clock.setFixedTime('2027-01-04T23:58:00+13:00')
  await page.goto(server.url)
  await page.getByRole('link', { name: 'Daily maze' }).click()
  await expect(page.getByRole('heading', { name: "Monday's maze" })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Start').click()
  await whenRacing(page)
  const way = bestWay(dailyCourse(MONDAY))
  await tapKeys(page, way.slice(0, 5))
  await expect(page.getByTestId('cost')).toHaveText('5 steps')

  await page.clock.setFixedTime('2027-01-05T00:03:00+13:00')
  await page.reload()
  await expect(page.getByTestId('cost')).toHaveText('5 steps')
  await whenStill(page)
  await tapKeys(page, way.slice(5))
  await expect(streak).toHaveText('1-day streak')
  await button(page, 'Share your result').click()
  const line = await page.getByTestId('share-line').innerText()
  expect(line).toMatch(/^Mazemates 2027-01-04 🥇 5:\d\d\.\d\d (🟩){5} http:\S+\/daily$/u)
  await expectAccessible(page)
  await closeDialog(page.getByRole('dialog'))

  await button(page, 'Try again').click()
  await whenRacing(page)
  await tapKeys(page, way)
  await expect(resultOn(page)).toContainText('A new best')
  await button(page, 'Share your result').click()
  await expect(page.getByTestId('share-line')).toHaveText(line)
  await closeDialog(page.getByRole('dialog'))

  await button(page, "Play today's maze").click()
  await button(page, 'Start').click()
  await whenRacing(page)
  await tapKeys(page, bestWay(dailyCourse(MONDAY + 1)))
  await expect(resultOn(page)).toContainText('2-day streakNext in 23 h 57 min')
  await page.reload()
  await expect(resultOn(page)).toContainText('2-day streak')

  await page.clock.setFixedTime('2027-01-07T08:00:00+13:00')
  await page.reload()
  await expect(streak).toHaveText('Finish to start a streak')
})

test.describe('with a public address', () => {
  const PUBLIC_URL = 'https://mazes.example/play/'
  test.use({ serverOptions: { flags: ['--public-url', PUBLIC_URL] } })

  test('two tabs share one first try, and a challenge from it is the first try of a friend', async ({
    page,
    context,
    server,
    openPhone,
  }) => {
    const noon = new Date(2027, 0, 4, 12)
    const way = bestWay(dailyCourse(MONDAY))
    await context.clock.setFixedTime(noon)
    const other = await context.newPage()
    for (const tab of [other, page]) await tab.goto(`${server.url}/daily/?from=chat`)
    await expect(button(other, 'Start')).toBeVisible()
    await button(page, 'Start').click()
    await whenRacing(page)
    await tapKeys(page, way.slice(0, 5))
    await expect(other.getByTestId('cost')).toHaveText('5 steps')
    await whenStill(other)
    await tapKeys(other, way.slice(5))
    await expect(resultOn(page)).toContainText(`${way.length} steps: the shortest trail!`)
    const challenge = await copyChallenge(page, 'Challenge a friend', 'Ada')
    expect(challenge).toContain(`${PUBLIC_URL}maze#`)

    const friend = await openPhone()
    await friend.clock.setFixedTime(noon)
    await friend.goto(challenge.replace(PUBLIC_URL, `${server.url}/`))
    await expect(friend.getByText('your first try here is your result for the day')).toBeVisible()
    await button(friend, 'Start').tap()
    await whenRacing(friend)
    await tapKeys(friend, way)
    await friend.getByRole('link', { name: 'See your streak' }).tap()
    await button(friend, 'Share your result').tap()
    await expect(friend.getByTestId('share-line')).toHaveText(new RegExp(`2027-01-04 🥇 .+ ${PUBLIC_URL}daily$`))
  })
})

test('a phone can see the whole of a maze that it shows in part', async ({ server, openPhone }) => {
  const page = await openPhone(writeMazeLink(`${server.url}/`, { puzzle: levelCourse(59).puzzle }).link)
  await expect(boardOf(page)).toHaveAttribute('data-whole', 'false')
  await button(page, 'Whole maze').tap()
  await expect(boardOf(page)).toHaveAttribute('data-whole', 'true')
  await expectAccessible(page)
  await button(page, 'Close up').tap()
  await expect(boardOf(page)).toHaveAttribute('data-whole', 'false')
  await page.setViewportSize({ width: 1280, height: 760 })
  await expect(button(page, 'Whole maze')).toHaveCount(0)
})
