import { whenStill } from '../support/board.ts'
import { expect, test } from '../support/fixtures.ts'
import { button, enter, joinAs } from '../support/room.ts'
import { expectStep, scrubTo } from '../support/watch.ts'

test("the README's pictures", async ({ server, page }) => {
  const shoot = async (screen, name) => {
    await whenStill(screen)
    await screen.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' })
  }
  const { links } = await server.createRoom()
  await enter(page, links.host)
  await button(page, 'Skip').click()
  const [fox, panda] = [await joinAs(links.host, 'Fox'), await joinAs(links.play, 'Panda')]
  await fox.send('set-profile', { animal: 'fox' })
  await panda.send('set-profile', { animal: 'panda' })
  await fox.send('set-title', { title: 'Friday maze club' })
  await fox.randomize({ width: 20, height: 20, generator: 'perfect', seed: 11 })
  fox.point({ at: { x: 13.6, y: 6.4 } })
  panda.point({ at: { x: 4.4, y: 14.6 } })
  await page.mouse.move(0, 0)
  await expect(page.getByTestId('verdict')).toContainText('Solvable')
  await shoot(page, 'build')

  await fox.randomize({ width: 16, height: 10, generator: 'field', seed: 8, terrain: true })
  await fox.solve({ search: 'astar', playing: false })
  await page.getByRole('button', { name: /^Take/ }).click()
  await scrubTo(page, 150)
  await expectStep(page, 150)
  await shoot(page, 'watch')
  panda.close()
  fox.close()
})
