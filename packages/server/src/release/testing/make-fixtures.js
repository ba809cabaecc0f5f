// Makes the built release's fixtures: a stored room and its exports, which every later release must open, and its
// library, which must go on working with every later server.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { exportMaze, parseText } from '../../../../../dist/model.js'
import { joinRoom } from '../../../../../dist/sdk.js'
import { zipLibrary } from './library.js'

const root = fileURLToPath(new URL('../../../../../', import.meta.url))
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const folder = fileURLToPath(new URL(`../fixtures/${version}`, import.meta.url))
// It fails if the folder is there: a release's fixtures are never made again.
mkdirSync(folder)
writeFileSync(join(folder, 'library.zip'), zipLibrary(root))

const data = mkdtempSync(join(tmpdir(), 'mazemates-'))
const cli = (...args) => spawn(process.execPath, [join(root, 'dist/cli.js'), ...args, '--data', data])
const server = cli('serve', '--port', '0', '--host', '127.0.0.1')
const [, port] = /localhost:(\d+)/.exec(await once(server.stdout, 'data'))
const { id, links } = await (await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: 'POST' })).json()

async function must(command) {
  const answer = await command
  if (!answer.ok) throw new Error(answer.message)
}

async function play(host, friend, name) {
  const removed = await joinRoom(links.play, { name })
  await must(host.send('remove-seat', { seat: removed.me.id }))
  await must(host.import(parseText('S..#\n##.#\nG..#')))
  await must(host.edit({ tool: 'clear', cells: [{ x: 3, y: 0 }] }))
  await must(host.solve({ playing: false }))
  await must(host.watch.ask())
  await friend.until(() => friend.watch.question)
  await must(friend.watch.guess({ x: 0, y: 0 }))
  await must(host.watch.reveal())
  await must(host.race.start({ maze: 'built', graceSeconds: 1 }))
  await friend.until(() => friend.phase === 'racing')
  for (const move of ['EAST', 'EAST', 'SOUTH', 'SOUTH', 'WEST', 'WEST']) await friend.move(move)
  await host.until(() => host.phase === 'results')
  return removed.token
}

const host = await joinRoom(links.host, { name: 'Otter' })
const friend = await joinRoom(links.play, { name: 'Fox' })
const removedFirst = await play(host, friend, 'Wren')
// Big enough to force a checkpoint, so that all the above is stored that way, and all below as changes.
await must(host.reset({ width: 1, height: 1 }))
await must(host.import(parseText(Array(800).fill('#'.repeat(800)).join('\n'))))
await must(host.send('clear-points', {}))
const removedLater = await play(host, friend, 'Hare')
await must(host.send('save-version', { name: 'Ours' }))
await must(host.send('set-title', { title: 'Zoë’s <club>' }))
await must(host.send('set-settings', { onlyHostLeads: true }))
await must(host.send('add-bot', { level: 'hard' }))
await must(host.send('rename-seat', { seat: host.seats.at(-1).id, name: 'Minos' }))
await must(host.send('set-tab', { tab: 'watch' }))
await must(friend.send('set-profile', { name: 'Fox 🦊', color: 5 }))

const room = {
  id,
  ...host.invitation,
  tokens: { host: host.token, friend: friend.token },
  removed: [removedFirst, removedLater],
}
writeFileSync(join(folder, 'room.json'), `${JSON.stringify(room, null, 2)}\n`)
for (const format of ['txt', 'json', 'csv', 'png', 'svg']) {
  writeFileSync(join(folder, `maze.${format}`), exportMaze(host.puzzle, format, { title: host.state.title }))
}
await once(cli('backup', join(folder, 'backup.sqlite')), 'exit')
host.close()
friend.close()
server.kill()
await once(server, 'exit')
copyFileSync(join(data, 'mazemates.sqlite'), join(folder, 'mazemates.sqlite'))
rmSync(data, { recursive: true })
