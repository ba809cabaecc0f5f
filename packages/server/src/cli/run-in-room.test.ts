import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { submissionsOf } from '@mazemates/protocol/watch/submissions'
import { expect, test } from 'vitest'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { addRunCommand } from './run.ts'
import { runnerOf } from './testing/run-command.ts'

const TWO_WAYS = '..S..\n.###.\n.....\n####G'
const STARTER = `node "${join(import.meta.dirname, '../../../../examples/solver.js')}"`

const cli = runnerOf(addRunCommand)
const run = (...args: string[]) => cli('run', '--program', STARTER, ...args)

function mazeFile() {
  const file = join(tempFolder(), 'maze.txt')
  writeFileSync(file, TWO_WAYS)
  return file
}

test('--as says where a program first differs from one of our searches, with no room', async () => {
  expect((await run(mazeFile(), '--as', 'bfs')).out).toContain('\nNo visit differs from breadth-first.\n')
  expect(JSON.parse((await run(mazeFile(), '--as', 'bfs', '--json')).out).difference).toBeNull()
  expect(JSON.parse((await run(mazeFile(), '--as', 'dfs', '--json')).out).difference).toMatchObject({
    number: 2,
    message: 'Visit 2: yours is (3, 0); depth-first takes (1, 0).',
  })
})

test("runs go to a room under one name, on a file's maze or on the room's, and leave no seat", async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S..G')
  const first = await run(mazeFile(), '--room', links.play, '--name', 'Sam')
  expect(first).toMatchObject({ exitCode: 0, out: expect.stringMatching(/^Solved\./) })
  expect(first.out).toContain('Sent to the room as run 1 of Sam. It is playing in the Watch tab.\n')

  await host.send('set-settings', { onlyHostLeads: true })
  expect(JSON.parse((await run('--room', links.play, '--name', 'Sam', '--json')).out)).toMatchObject({
    outcome: 'solved',
    steps: 3,
    room: {
      isShown: false,
      message:
        'Sent to the room as run 2 of Sam. The host has turned on "Only I lead". So it waits under Runs in the Watch tab.',
    },
  })
  await host.until(() => submissionsOf(host.state.watch).length === 2)
  expect(submissionsOf(host.state.watch).map(({ maze }) => maze.width)).toEqual([5, 4])
  expect([host.state.seats.length, host.puzzle.getWidth()]).toEqual([1, 4])
})

test('a room that would not take the run says why before the program starts', async () => {
  const server = await testServer()
  const { host, links, id } = await server.hostRoom('S..G')
  await host.send('set-settings', { locked: true })
  async function expectRefusal(args: string[], sentence: string) {
    expect(await run(...args)).toEqual({ exitCode: 2, out: '', err: expect.stringContaining(sentence) })
  }
  await expectRefusal([], "Name a maze file, or give --room to run on a room's maze.")
  await expectRefusal([mazeFile(), '--name', 'Sam'], 'Add --room')
  await expectRefusal(['--room', 'ABC123'], 'That is not a link to a room.')
  await expectRefusal(['--room', links.watch], 'This is the watch link')
  await expectRefusal(['--room', links.play], 'The host has locked this room')
  await expectRefusal(['--room', links.play.split('#')[0]], 'It may be cut short')
  await expectRefusal(['--room', links.play.replace(id, 'nowhere')], 'There is no room at this link.')
  await expectRefusal(['--room', links.host, '--goal', '9,9'], "(9, 9) is not an open cell of the room's maze.")
  await server.stop()
  await expectRefusal(['--room', links.host], `The server at ${server.url}/ does not answer.`)
})
