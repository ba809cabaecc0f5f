import { cellColor, cellPoint, clickCell, readBoard } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { enter, expectAccessible, joinAs, linkState, messageLine, rename, whenSaved } from './support/room.ts'
import { chooseMore, downloadLines, expectStep, press, solveTo, TWO_WAYS, watchMaze } from './support/watch.ts'

test('compared searches each have a board and their figures, on every screen', async ({ server, page, openPhone }) => {
  const { links } = await server.createRoom()
  await watchMaze(page, links.host, TWO_WAYS)
  const phone = await openPhone(links.watch)
  await page.getByRole('button', { name: /^Compare/ }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('checkbox', { name: /^A\*/ }).check()
  await dialog.getByRole('checkbox', { name: /^Greedy/ }).check()
  await expect(dialog.getByRole('checkbox', { name: /^Wall follower/ })).toBeDisabled()
  await dialog.getByRole('checkbox', { name: /^Greedy/ }).uncheck()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Compare' }).click()
  await press(page, 'To the end')

  await expect(messageLine(phone)).toHaveText('Depth-first: 9 steps. Breadth-first: 5 steps. A*: 5 steps.')
  await expect(page.getByRole('row', { name: /^Depth-first/ }).getByRole('cell')).toHaveText(['9', '9', '3'])
  await expect(page.getByRole('row', { name: /^A\*/ }).getByRole('cell')).toHaveText(['5', '5', '3'])
  for (const screen of [page, phone]) {
    const figure = (name) => screen.getByRole('figure', { name })
    await expect(figure('A*')).toContainText('5 visited · max frontier 3')
    expect((await readBoard(figure('Depth-first').locator('.board')))[2]).toBe('vvvvv')
    // A* writes its scores in the top corners.
    expect((await readBoard(figure('A*').locator('.board'), { x: 0.9, y: 0.9 }))[2]).toBe('...wv')
    await expectAccessible(screen)
  }
})

test('the room answers by tap and by keyboard, and sees the guesses only at the reveal', async ({
  server,
  page: host,
  openDesktop,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(host, links.host, TWO_WAYS)
  const typist = await openDesktop()
  await enter(typist, links.play)
  await rename(typist, 'Wray')
  const phone = await openPhone(links.watch)
  const otter = await joinAs(links.watch, 'Otto')
  await solveTo(host, 5)
  await press(host, 'Ask the room')
  await expect(host.getByTestId('answered')).toHaveText('0 of 3 answered')
  await expect(phone.getByRole('slider')).toBeHidden()
  await expect(typist.getByRole('slider')).toBeDisabled()
  await expect(phone.getByRole('list', { name: 'The start of the stack' })).toHaveText('(1, 0)(3, 0)')

  async function tap(cell) {
    const { x, y } = await cellPoint(phone, cell)
    await phone.touchscreen.tap(x, y)
  }
  const east = { x: 3, y: 0 }
  await readBoard(phone)
  await tap({ x: 2, y: 1 })
  await expect(messageLine(phone)).toHaveText('A search never visits a wall. Pick an open cell.')
  await tap(east)
  await otter.watch.guess(east)
  await expect(typist.getByRole('application')).toBeFocused()
  await typist.keyboard.press('ArrowLeft')
  await expect(typist.getByRole('application')).toHaveText('(1, 0), waiting')
  await typist.keyboard.press('Enter')
  await expect(host.getByTestId('answered')).toHaveText('3 of 3 answered')
  expect(await cellColor(host, east)).toBe('waiting')
  await phone.reload()
  await expect(phone.getByText('you chose (3, 0)')).toBeVisible()
  for (const screen of [host, phone]) await expectAccessible(screen)

  await press(host, 'Reveal')
  await expect(typist.getByRole('heading', { name: 'Yes, it was (1, 0)' })).toBeVisible()
  await expect(phone.locator('.watch-headline.wrong')).toContainText(
    'No, it was (1, 0)1 of 3 got it.It was just added, and was on top of the stack. Your (3, 0) is on the stack, but has to wait.',
  )
  await expect.poll(() => cellColor(host, east, { x: 0.1, y: 0.1 })).toBe('#a31169')
  await expect(host.getByRole('listitem', { name: '(1, 0): 1 guess, right' })).toBeVisible()
  await expectAccessible(host)
  const label = await host.getByRole('listitem', { name: '(3, 0): 2 guesses' }).boundingBox()
  const middle = await cellPoint(host, east)
  expect(Math.hypot(label.x + label.width / 2 - middle.x, label.y + label.height / 2 - middle.y)).toBeLessThan(2)

  const lines = await downloadLines(host, () => chooseMore(host, 'Download answers'))
  expect(lines).toHaveLength(4)
  expect(lines).toContainEqual(expect.stringMatching(/^1,dfs,5,Wray,1,0,1,0,1,\d+$/))
  expect(lines).toContain(`1,dfs,5,Otto,3,0,1,0,0,${otter.me.id}`)

  await press(host, 'Ask again')
  await expect(host.getByTestId('answered')).toHaveText('0 of 3 answered')
  await clickCell(host, east)
  await phone.context().setOffline(true)
  await expect(linkState(phone)).toHaveText('Offline')
  await tap(east)
  await expect(messageLine(phone)).toHaveText('You chose (3, 0). It is sent when the connection is back.')
  await expect(host.getByTestId('answered')).toHaveText(/^0 of/)
  await phone.context().setOffline(false)
  await expect(phone.getByText('1 of 3 answered · you chose (3, 0)')).toBeVisible()
  await press(host, 'Withdraw the question')
  await expect(messageLine(phone)).toHaveText('The question was withdrawn.')
  otter.close()
})

test('the projector view shows how to join, and a clicker runs the lesson', async ({ server, page }) => {
  const { links } = await server.createRoom()
  await page.setViewportSize({ width: 1920, height: 1080 })
  await watchMaze(page, links.host, TWO_WAYS)
  const pupil = await joinAs(links.play, 'Otto')
  await page.getByRole('button', { name: /^Projector view/ }).click()
  await expect(page.getByTestId('join-code')).toHaveText(pupil.invitation.code)
  await expect(page.getByRole('tablist')).toBeHidden()
  await expectAccessible(page)

  await page.keyboard.press('PageDown')
  await expect(page.getByRole('slider')).toBeVisible()
  await page.keyboard.press('Home')
  for (const key of ['PageDown', 'ArrowRight', 'ArrowDown', 'PageDown', 'PageUp', 'PageDown', 'PageDown']) {
    await page.keyboard.press(key)
  }
  await expectStep(page, 5)
  await expect.poll(() => pupil.watch.step).toBe(5)
  await expect(page.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 })
  await expectAccessible(page)

  await page.keyboard.press('q')
  await expect(page.getByTestId('answered')).toBeVisible()
  await page.keyboard.press('PageDown')
  await expect(page.getByRole('heading', { name: 'It was (1, 0)' })).toBeVisible()

  for (const key of ['b', '.']) {
    await page.keyboard.press(key)
    await expect.poll(() => cellColor(page, { x: 0, y: 2 })).toBe('#000000')
    await page.keyboard.press(key)
    await expect.poll(() => cellColor(page, { x: 0, y: 2 })).toBe('path')
  }

  await page.getByLabel('Steps a second').selectOption('1')
  for (const [play, pause] of [
    ['F5', 'Escape'],
    ['Space', 'Space'],
  ]) {
    await page.keyboard.press(play)
    await expect.poll(() => pupil.watch.isPlaying).toBe(true)
    await page.keyboard.press(pause)
    await expect.poll(() => pupil.watch.playhead.playing).toBe(false)
  }

  await page.reload()
  await whenSaved(page)
  await expect(page.getByTestId('join-code')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('tablist')).toBeVisible()
  pupil.close()
})
