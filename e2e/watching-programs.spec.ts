import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cellColor, forceRenderer, photograph, readBoard } from './support/board.ts'
import { expect, test } from './support/fixtures.ts'
import { button, enter, expectAccessible, messageLine, openSheet, rename } from './support/room.ts'
import { expectStep, press, runProgram, scrubTo, solveTo, TWO_WAYS, watchMaze } from './support/watch.ts'

const BREADTH_FIRST = 'node examples/solver.js'

test("a mouse's run plays on its own maze with what it drew, both ways, on both renderers and after a reload", async ({
  server,
  page,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  const [maze, mouse] = ['maze.txt', 'mouse.cjs'].map((name) => join(server.dataFolder, name))
  writeFileSync(maze, '...G\n.##.\nS...')
  const commands = ['setColor 1 0 g', 'moveForward 2', 'setText 2 0 far', 'setWall 0 1 e', 'moveForward', 'turnRight']
  writeFileSync(mouse, `console.log(${JSON.stringify([...commands, 'moveForward 3'].join('\n'))})`)
  const said = await runProgram(maze, '--program', `node "${mouse}"`, '--room', links.play, '--name', '<b>Sam</b>')
  expect(said).toContain('It is playing in the Watch tab.')

  await forceRenderer(page, 'webgl')
  await enter(page, links.host)
  const phone = await openPhone(links.watch)
  await expect(phone.getByRole('heading', { name: /<b>Sam<\/b>.*run 1/ })).toBeVisible()
  const inText = Array.from({ length: 16 }, (_, n) => ({ x: 0.3 + n / 40, y: 0.54 }))
  async function expectDrawn(step: number, isDrawn: boolean) {
    for (const screen of [page, phone]) {
      await expectStep(screen, step)
      const { colorOf } = await photograph(screen)
      expect([colorOf({ x: 1, y: 2 }), colorOf({ x: 1, y: 1 })]).toEqual(['#8fe08a', isDrawn ? '#b4532a' : 'hedge'])
      expect(inText.some((point) => colorOf({ x: 2, y: 2 }, point) === '#10201b')).toBe(isDrawn)
    }
  }
  await scrubTo(page, 4)
  await expect(page.getByTestId('run-step')).toHaveText('It crashes into a wall from (0, 0).')
  await phone.reload()
  await expectDrawn(4, true)
  await scrubTo(page, 2)
  await expectDrawn(2, false)
  expect([await cellColor(page, { x: 0, y: 1 }, { x: 0.2, y: 0.5 }), await cellColor(page, { x: 0, y: 0 })]).toEqual([
    '#6b4fc8',
    'path',
  ])
  await expect(button(page, 'Ask the room')).toHaveCount(0)
  await press(page, 'To the end')
  await expect(messageLine(phone)).toContainText('solved the maze, by a cheapest trail: score 6.05, 1 crash.')
  await expectAccessible(page)
})

test('pupils\' runs wait under "Only I lead": each looks at their own, and the host compares them', async ({
  server,
  page: host,
  openPhone,
}) => {
  const { links } = await server.createRoom()
  await watchMaze(host, links.host, TWO_WAYS)
  await host.getByRole('button', { name: /^Keep the controls/ }).click()
  const phone = await openPhone(links.play)
  await rename(phone, 'Kim')
  await solveTo(host, 5)
  const send = (name: string, as: string) =>
    runProgram('--program', BREADTH_FIRST, '--room', links.play, '--name', name, '--as', as)
  expect(await send('Kim', 'dfs')).toContain('So it waits under Runs in the Watch tab.')
  await send('Lee', 'bfs')

  await openSheet(phone)
  await press(phone, 'Runs (2)')
  await phone.getByRole('checkbox', { name: /\(yours\).*differs from Depth-first/ }).check()
  await expect(button(phone, 'Show everyone')).toHaveCount(0)
  await expectAccessible(phone)
  await press(phone, 'On my screen')
  await press(phone, 'First difference')
  await expect(messageLine(phone)).toHaveText('Visit 2: yours is (3, 0); depth-first takes (1, 0).')
  await expectStep(host, 5)
  await press(phone, 'Back to the room')
  await expect(phone.locator('.watch-title')).toHaveText('Depth-first')
  await expectStep(phone, 5)

  await press(host, 'Runs (2)')
  for (const name of [/Kim/, /Lee/]) await host.getByRole('checkbox', { name }).check()
  await host.getByLabel('Side by side with').selectOption('bfs')
  await press(host, 'Show everyone')
  await expect(host.getByText('No visit differs from breadth-first.')).toHaveCount(2)
  await press(host, 'To the end')
  await expect(host.getByRole('row', { name: /Lee/ }).getByRole('cell')).toHaveText(['5', '9'])
  await expect(phone.getByRole('figure', { name: /Kim/ })).toContainText('Solved')
  const boardOf = (name) => readBoard(host.getByRole('figure', { name }).locator('.board'))
  expect((await boardOf(/Lee/)).slice(0, 3)).toEqual((await boardOf('Breadth-first')).slice(0, 3))

  await press(host, 'Runs (2)')
  await press(host, /^Remove .*Lee/)
  await expect(phone.getByTestId('ending')).toHaveText('The run was removed, so the playback ended.')
})
