import { boardPixels } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { enter, joinAs, messageLine, openTab } from './support/room.ts'
import { expectStep, press, readCounts, scrubTo } from './support/watch.ts'

test('a leader and two spectators, one of them late, have the same step, counts and pixels', async ({
  server,
  page: leader,
  openDesktop,
}) => {
  const { links } = await server.createRoom()
  const carver = await joinAs(links.play, 'Otter')
  await carver.randomize({ width: 12, height: 12, generator: 'loops', seed: 3 })
  carver.close()
  await enter(leader, links.host)
  const early = await openDesktop()
  await enter(early, links.watch)

  await openTab(leader, 'Watch')
  await press(leader, 'Solve')
  await leader.getByLabel('Steps a second').selectOption('1')
  await expect(early.getByLabel('Steps a second')).toHaveValue('1')
  await scrubTo(leader, 20)
  await press(leader, 'Play')
  await expect.poll(async () => Number(await early.getByRole('slider').inputValue())).toBeGreaterThan(20)
  await press(leader, 'Pause')
  const late = await openDesktop(links.watch)

  const pictures = new Set()
  async function expectAllAt(step) {
    await expectStep(leader, step)
    const [counts, pixels] = [await readCounts(leader), await boardPixels(leader)]
    for (const spectator of [early, late]) {
      await expectStep(spectator, step)
      expect(await readCounts(spectator)).toEqual(counts)
      await expect.poll(() => boardPixels(spectator)).toEqual(pixels)
    }
    pictures.add(pixels.join())
  }

  const paused = Number(await leader.getByRole('slider').inputValue())
  await expectAllAt(paused)
  for (let back = 0; back < 3; back++) await press(leader, 'Step back')
  await expectAllAt(paused - 3)
  await scrubTo(leader, 9)
  await expectAllAt(9)
  await press(leader, 'To the end')
  await expectAllAt(Number(await leader.getByRole('slider').getAttribute('max')))
  expect(pictures.size).toBe(4)
  for (const screen of [leader, early, late]) {
    await expect(messageLine(screen)).toHaveText(/^Depth-first found a trail of \d+ steps after visiting \d+ cells\.$/)
  }
})
