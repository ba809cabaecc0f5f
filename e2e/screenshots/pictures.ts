import { whenStill } from '../support/board.ts'
import { expect, test } from '../support/fixtures.ts'
import { runToGoal, whenRacing } from '../support/race.ts'
import { enter, joinAs, openTab, rename } from '../support/room.ts'
import { expectStep, scrubTo } from '../support/watch.ts'

test("the README's pictures", async ({ server, page, openPhone }) => {
  const shoot = async (screen, name) => {
    await whenStill(screen)
    await screen.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' })
  }
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await rename(page, 'Otter')
  const [fox, wren] = [await joinAs(links.host, 'Fox'), await joinAs(links.play, 'Wren')]
  await fox.send('set-title', { title: 'Friday maze club' })
  await fox.randomize({ width: 20, height: 20, generator: 'perfect', seed: 11 })
  fox.point({ at: { x: 13.6, y: 6.4 } })
  wren.point({ at: { x: 4.4, y: 14.6 } })
  await page.mouse.move(0, 0)
  await expect(page.getByTestId('verdict')).toContainText('Solvable')
  await shoot(page, 'build')

  await fox.randomize({ width: 31, height: 21, generator: 'kruskal', seed: 4 })
  await fox.solve({ search: 'dfs', playing: false })
  await page.getByRole('button', { name: /^Take/ }).click()
  await scrubTo(page, 520)
  await expectStep(page, 520)
  await shoot(page, 'watch')

  const phone = await openPhone()
  await enter(phone, links.play)
  await openTab(phone, 'Race')
  await fox.race.start({ difficulty: 'easy' })
  await Promise.all([whenRacing(phone), runToGoal(fox, 16), runToGoal(wren, 9)])
  await shoot(phone, 'race')
  fox.close()
  wren.close()
})
