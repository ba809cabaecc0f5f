import { expect } from './support/fixtures.ts'
import { FORK, runToGoal, test } from './support/race.ts'
import { button, closeDialog, enter, expectAccessible, joinAs, whenSaved } from './support/room.ts'

test('a match goes from one button, by its table and ceremony, to Play again', async ({
  raceRoom,
  page,
  openPhone,
}) => {
  const { links, judge, join } = await raceRoom(FORK)
  const racers = [await join('Ada'), await join('Bo'), await join('Cy'), await join('Di')]
  const table = page.getByRole('list', { name: 'Match table' }).getByRole('listitem')
  const readTable = () => table.locator('bdi, .match-points').allInnerTexts()
  /** Each sets off a few steps behind the one before, so they finish in this order. */
  const playRound = (order: typeof racers) =>
    Promise.all(
      order.map(async (racer, place) => {
        const before = order[place - 1]
        if (before) await before.until(() => before.phase === 'racing' && before.race.walked.length > 5)
        await runToGoal(racer)
      }),
    )

  await button(page, 'Rounds and teams').click()
  const dialog = page.getByRole('dialog', { name: 'Rounds and teams' })
  await dialog.getByRole('switch', { name: 'I play too' }).click()
  await dialog.getByRole('radio', { name: 'Choose' }).click()
  for (const round of [5, 4, 3]) await button(page, `Remove round ${round}`).click()
  for (const round of [1, 2]) {
    await expect(dialog.getByRole('combobox')).toHaveCount(2)
    await whenSaved(page)
    await dialog.getByRole('combobox', { name: `Round ${round}` }).selectOption('classic')
    await expect(page.getByRole('list', { name: 'Rounds' }).getByText('Classic')).toHaveCount(round)
  }
  await expectAccessible(page)
  await closeDialog(dialog)

  await button(page, 'Start a match').click()
  await expect(page.getByRole('region', { name: 'How to play Classic' })).toBeVisible()
  await button(page, 'Skip').click()
  await playRound(racers)
  await button(page, 'Pause').click()
  await expect.poll(readTable).toEqual(['Ada', '100', 'Bo', '70', 'Cy', '40', 'Di', '10'])
  await expectAccessible(page)

  await button(page, 'Skip').click()
  await judge.until(() => judge.race.round?.number === 2)
  const running = playRound([...racers].reverse())
  const late = await openPhone(links.play)
  await running
  await expect(late.getByRole('region', { name: 'Ceremony' }).getByRole('heading', { name: 'Di wins!' })).toBeVisible()
  await expect(page.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText(['Di', 'Cy', 'Bo'])
  await expectAccessible(late)
  await late.setViewportSize({ width: 740, height: 360 })
  await expect(late.getByRole('list', { name: 'Podium' })).toBeInViewport({ ratio: 0.99 })
  await expect(page.getByRole('tabpanel')).toBeFocused()

  await button(late, 'Play again').tap()
  await expect(page.getByText(/wants to play again/)).toBeVisible()
  await button(page, 'Play again').click()
  await judge.until(() => judge.match.isOn)
  await expect(late.getByRole('region', { name: 'Ceremony' })).toHaveCount(0)
  expect(judge.match.standings().map(({ points }) => points)).toEqual([0, 0, 0, 0, 0])
})

test('a ceremony does not come back when the race after it is called off', async ({ server, page }) => {
  const { links } = await server.createRoom()
  const host = await joinAs(links.host, 'Ada')
  const racers = [host, ...(await Promise.all(['Bo', 'Cy', 'Di'].map((name) => joinAs(links.play, name))))]
  await enter(page, links.watch)
  await host.match.start({ rounds: ['classic'] })
  await host.send('pause-match', { isPaused: true })
  await expect(page.getByRole('region', { name: 'How to play Classic' })).toBeVisible()
  await expectAccessible(page)
  await host.send('start-next-round', {})
  await Promise.all(racers.map((racer) => runToGoal(racer)))
  await expect(page.getByRole('region', { name: 'Ceremony' })).toBeVisible()

  await host.race.start({ kind: 'dash', limitSeconds: 900 })
  await expect(page.getByTestId('headline')).toBeVisible()
  await host.send('call-off-race', {})
  await expect(page.getByRole('tab', { name: 'Race' })).toBeVisible()
  for (const racer of racers) racer.close()
})
