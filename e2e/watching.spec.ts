import { boardPixels, cellColor, readBoard } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { button, enter, expectAccessible, joinAs, messageLine, openTab, rename, whenSaved } from './support/room.ts'
import { chooseMore, expectStep, press, readCounts, scrubTo, solveTo, TWO_WAYS, watchMaze } from './support/watch.ts'

test('a leader and two spectators, one of them late, have the same step, counts and pixels', async ({
  server,
  page: leader,
  openDesktop,
}) => {
  const { links } = await server.createRoom()
  const carver = await joinAs(links.play, 'Otto')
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

  await expect(leader.getByRole('button', { name: 'Play', exact: true })).toBeVisible()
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

test('the board, counts and lit line follow each step, and the end shows the trail', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  await expectAccessible(page)
  await solveTo(page, 5, 'Breadth-first')
  await expect(page.getByText('Finds a trail with the fewest steps')).toBeVisible()
  const litLine = page.locator('[aria-current=step]')
  await expect(litLine).toHaveText('add a longer trail for each open neighbour')

  await page.getByRole('slider').blur()
  await page.keyboard.press('ArrowRight')
  await expect(litLine).toHaveText('remove the front trail')
  await page.keyboard.press('ArrowRight')
  await expect(litLine).toHaveText('otherwise mark its end visited')
  expect(await readCounts(page)).toEqual(['11', '7', '2'])
  expect(await cellColor(page, { x: 1, y: 0 })).toBe('waiting')
  await expectAccessible(page)

  await page.keyboard.press('End')
  await expect(messageLine(page)).toHaveText('Breadth-first found a shortest trail of 5 steps after visiting 9 cells.')
  expect((await readBoard(page)).slice(1, 3)).toEqual(['v###v', 'vw.wv'])
  expect(await cellColor(page, { x: 4, y: 1 }, { x: 0.5, y: 0.5 })).toBe('accent')
  expect(await cellColor(page, { x: 0, y: 1 }, { x: 0.5, y: 0.5 })).toBe('visited')
})

test('a spectator scrubs alone and comes back with one tap, and the host takes over', async ({
  server,
  page: host,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(host, links.host, TWO_WAYS)
  await rename(host, 'Hera')
  const spectator = await openPhone(links.watch, { colorScheme: 'dark' })
  const player = await joinAs(links.play, 'Otto')
  await player.solve({ search: 'dfs', playing: false })
  await player.watch.seek(6)
  await expectStep(spectator, 6)
  await expect(spectator.getByTestId('leader')).toHaveText('Otto is leading')
  await expect(spectator.getByRole('button', { name: /Solve|Take over|End the playback/ })).toHaveCount(0)

  await scrubTo(spectator, 20)
  await player.watch.seek(7)
  await expectStep(host, 7)
  await expectStep(spectator, 20)
  await expectAccessible(spectator)
  await press(spectator, 'Back to the room')
  await expectStep(spectator, 7)

  await press(host, 'Take over')
  await expect(spectator.getByTestId('leader')).toHaveText('Hera is leading')
  await press(host, 'Step forward')
  await expectStep(spectator, 8)
  await chooseMore(host, 'Keep the controls')
  await expect.poll(() => player.whyNot('lead')?.code).toBe('forbidden')
  player.close()
})

test('a tab that gets no frames shows the present step on its return, and none of those between', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.play, TWO_WAYS)
  const leader = await joinAs(links.host, 'Otto')
  await leader.solve({ search: 'dfs', playing: false })
  await leader.watch.seek(2)
  await expectStep(page, 2)

  // A browser holds back the animation frames of a tab in the background.
  const comeBack = await page.evaluateHandle(() => {
    const [request, held, shown] = [requestAnimationFrame, [], []]
    const step = document.querySelector('[data-testid=step] b')
    new MutationObserver(() => shown.push(step.textContent)).observe(step, { characterData: true, subtree: true })
    window.requestAnimationFrame = (callback) => held.push(callback)
    return () => {
      window.requestAnimationFrame = request
      for (const callback of held) requestAnimationFrame(callback)
      return shown
    }
  })
  await leader.watch.play()
  await expect.poll(() => leader.watch.isPlaying).toBe(false)
  const shown = await comeBack.evaluateHandle((act) => act())
  await expectStep(page, leader.watch.length)
  expect(await shown.jsonValue()).toEqual([String(leader.watch.length)])
  leader.close()
})

test('an edit, Randomize and a restart each end the playback with the reason, and leave no marks', async ({
  server,
  page,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const friend = await joinAs(links.play, 'Otto')
  async function expectEnded(reason) {
    await expect(messageLine(page)).toHaveText(reason)
    await expect(page.getByTestId('ending')).toHaveText(reason)
    await expect(page.getByRole('slider')).toBeHidden()
    expect((await readBoard(page)).join('')).not.toMatch(/[vw]/)
  }

  await solveTo(page, 20)
  expect(await cellColor(page, { x: 0, y: 1 })).toBe('visited')
  await friend.edit({ tool: 'fill', cells: [{ x: 0, y: 1 }] })
  await expectEnded('Otto changed the maze, so the playback ended.')
  expect(await cellColor(page, { x: 0, y: 1 })).toBe('hedge')

  await solveTo(page, 8)
  await friend.randomize({ width: 8, height: 8, seed: 1 })
  await expectEnded('Otto randomized the maze, so the playback ended.')
  friend.close()

  await solveTo(page, 8)
  await whenSaved(page)
  await server.restart()
  await expectEnded('The playback ended because the server restarted, or everyone was away.')
})

test('a maze with no start, no goal, no trail or no distance gets a plain sentence', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, ['S.#G'])
  await press(page, 'Solve')
  await expect(messageLine(page)).toHaveText(
    'There is no trail: the goal is walled off. Depth-first stopped after visiting 2 cells.',
  )

  const builder = await joinAs(links.play, 'Otto')
  const corner = [{ x: 0, y: 0 }]
  await builder.reset({ width: 3, height: 3 })
  await expect(messageLine(page)).toContainText('so the playback ended')
  await press(page, 'Solve')
  await expect(messageLine(page)).toHaveText('This maze has no start yet. Use Place Explorer first.')
  await builder.edit({ tool: 'clear', cells: corner })
  await builder.edit({ tool: 'explorer', cells: corner })
  await press(page, 'Solve')
  await expect(messageLine(page)).toHaveText('This maze has no goal yet. Use Place Goal first.')
  await builder.edit({ tool: 'goal', cells: corner })
  await press(page, 'Solve')
  await expect(messageLine(page)).toHaveText('The start is the goal: a trail of 0 steps.')
  builder.close()
})

test('every search plays to its result, and those called shortest match breadth-first', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const labels = await page.getByRole('combobox', { name: 'Search' }).getByRole('option').allTextContents()
  const shortest = []
  for (const label of labels) {
    await solveTo(page, 1, label)
    await press(page, 'To the end')
    await expect(messageLine(page)).toContainText(`${label} ${label === 'Wall follower' ? 'gave up' : 'found a'} `)
    const [, steps] = (await messageLine(page).textContent()).match(/shortest trail of (\d+)/) ?? []
    if (steps) shortest.push(`${label} ${steps}`)
  }
  expect(labels).toHaveLength(9)
  expect(shortest).toEqual(['Breadth-first 5', 'Dijkstra 5', 'A* 5', 'Bidirectional 5', 'Dead-end filling 5'])
})

test('a screen that works out other steps says so, and shows none of them', async ({ server, page }) => {
  const { links } = await server.createRoom()
  // The first job that a worker is sent gets a maze with one more wall.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.path?.[0] === 'record') {
        message.argumentList[1].value.grid[0] &= ~0b10
        Worker.prototype.postMessage = postMessage
      }
      postMessage.call(this, message, transfer)
    }
  })
  await watchMaze(page, links.host, TWO_WAYS)
  await press(page, 'Solve')
  await expect(page.getByRole('alert')).toContainText('worked out different steps from the rest of the room')
  await press(page, 'To the end')
  expect((await readBoard(page)).join('')).not.toMatch(/[vw]/)
  await expectAccessible(page)

  await press(page, 'Try again')
  await expect(messageLine(page)).toHaveText('Depth-first found a trail of 9 steps after visiting 9 cells.')
})

test('someone on another tab hears why the playback ended', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const friend = await joinAs(links.play, 'Otto')
  await solveTo(page, 5)
  await openTab(page, 'Build')
  await friend.edit({ tool: 'fill', cells: [{ x: 0, y: 1 }] })
  await expect(messageLine(page)).toHaveText('Otto changed the maze, so the playback ended.')
  friend.close()
})

test('on a phone, a solve starts from where its buttons have walked to', async ({ server, openPhone }) => {
  const phone = await openPhone()
  await watchMaze(phone, (await server.createRoom()).links.host, ['S', '.', '.', 'G'])
  await button(phone, 'Forward').tap()
  await press(phone, 'Solve')
  await expect(messageLine(phone)).toContainText('2 steps')
})
