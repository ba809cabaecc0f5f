// Makes the built release's fixtures: stored rooms and their exports, which every later release must open, and its
// library, which must go on working with every later server.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { exportMaze } from '../../../../../dist/model.js'
import { fillClassRoom, fillPlainRoom } from './fill-rooms.js'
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
process.on('exit', () => server.kill())
const [, port] = /localhost:(\d+)/.exec(await once(server.stdout, 'data'))
const createRoom = async () => (await fetch(`http://127.0.0.1:${port}/api/rooms`, { method: 'POST' })).json()

function writeJson(name, value) {
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(value, null, 2)}\n`)
}

function writeExports(name, { puzzle, state }) {
  for (const format of ['txt', 'json', 'csv', 'png', 'svg']) {
    writeFileSync(join(folder, `${name}.${format}`), exportMaze(puzzle, format, { title: state.title }))
  }
}

const [plain, changes, checkpoint] = await Promise.all([
  fillPlainRoom(await createRoom()),
  fillClassRoom(await createRoom(), { asCheckpoint: false }),
  fillClassRoom(await createRoom(), { asCheckpoint: true }),
])
writeJson('room', plain.notes)
writeExports('maze', plain.host)
writeJson('class-rooms', { changes: changes.notes, checkpoint: checkpoint.notes })
writeExports('terrain', changes.host)

await once(cli('backup', join(folder, 'backup.sqlite')), 'exit')
for (const { host, guest } of [plain, changes, checkpoint]) {
  host.close()
  guest.close()
}
server.kill()
await once(server, 'exit')
copyFileSync(join(data, 'mazemates.sqlite'), join(folder, 'mazemates.sqlite'))
rmSync(data, { recursive: true })
