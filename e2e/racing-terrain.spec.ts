import { expect } from './support/fixtures.ts'
import { readResults, runToGoal, standingsOn, startRace, tapKeys, test } from './support/race.ts'

test('a race on terrain is ranked and reviewed by cost, and the long dry way wins', async ({
  raceRoom,
  page,
  openDesktop,
}) => {
  const { links, judge, join } = await raceRoom(['S88G', '.##.', '....'])
  const rival = await join('Wray')
  const watcher = await openDesktop(links.watch)
  await startRace(page)
  await expect(page.getByTestId('surroundings')).toContainText('Open: east (water, cost 8), south.')

  await runToGoal(rival, 2)
  await tapKeys(page, 'E')
  await expect(standingsOn(watcher)).toHaveText([/Wraycost 5 to go/, /cost 8 to go/])
  await runToGoal(rival)
  await tapKeys(page, 'EE')
  await expect(page.getByText('cheapest trail costs 7')).toBeVisible()
  await expect
    .poll(() => readResults(page))
    .toEqual(['1 | Wray | time | 7 | 0 | +10 10', '2 | You | time | 17 | 10 | +8 8'])
  expect(judge.race.standings()[1]).toMatchObject({ steps: 3, wasted: 0 })

  await page.getByText('My path').click()
  await expect(page.getByRole('list', { name: 'Key' })).toContainText(/Cheapest\s+1 wrong turn/)
  await expect(page.getByText('Cost 17, with 10 wasted.')).toBeVisible()
})
