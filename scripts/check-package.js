// Installs the packed tarball in an empty folder and uses it as a new user would. With `git`, it installs the last
// commit from a git URL instead.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { node, npm, root, say } from './lib/process.js'

const CLI = 'node_modules/mazemates/dist/cli.js'
const PLAY_TIMEOUT = 300_000

/** @param {import('node:stream').Readable} output */
async function readAddress(output) {
  for await (const line of createInterface(output)) {
    const address = /Local:\s+http:\/\/\S+:(\d+)/.exec(line)
    if (address) return `http://127.0.0.1:${address[1]}`
  }
  throw new Error('The installed server ended before it listened.')
}

const folder = mkdtempSync(join(tmpdir(), 'mazemates-package-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
// Drop npm's settings for this checkout, and any variable that would point the server at a real database.
const OURS = /^(PORT|DATABASE_URL|MAZEMATES_.*|npm_config_local_prefix)$/
const there = { cwd: folder, env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))) }

async function pack() {
  await npm(['pack', '--pack-destination', folder, '--loglevel', 'warn'])
  return `./${readdirSync(folder)[0]}`
}

const source = process.argv[2] === 'git' ? `git+${pathToFileURL(root)}` : await pack()
say(`Installing ${source} in ${folder}.`)
const manifest = { private: true, type: 'module', allowScripts: { 'better-sqlite3': true } }
writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
await npm(['install', source, '--no-audit', '--no-fund'], there)
cpSync(join(root, 'scripts/consumer'), folder, { recursive: true })

say('Checking the types of mazemates/model and mazemates/sdk.')
await node([join(root, 'node_modules/typescript/bin/tsc')], there)

say('Running a starter, solving pictures, making a booklet, serving, playing a match and fetching the page.')
await npm(['exec', '--no', '--', 'mazemates', 'generate', '--word', 'Hi', '--out', 'maze.txt'], there)
const run = ['run', 'maze.txt', '--json', '--program', 'node node_modules/mazemates/examples/solver.js']
const report = execFileSync(process.execPath, [CLI, ...run], { ...there, encoding: 'utf8' })
assert.equal(JSON.parse(report).outcome, 'solved')
for (const picture of ['colour.jpg', 'lines.svg']) {
  const file = join(root, 'packages/server/src/cli/testing/fixtures', picture)
  const answer = execFileSync(process.execPath, [CLI, 'solve', file, '--json'], { ...there, encoding: 'utf8' })
  assert.equal(JSON.parse(answer).steps, 18)
}
const booklet = ['booklet', '--count', '2', '--title', 'Лабиринты', '--out', 'mazes.pdf']
await npm(['exec', '--no', '--', 'mazemates', ...booklet], there)
const serve = [CLI, 'serve', '--port', '0', '--host', '127.0.0.1', '--data', 'data']
const server = spawn(process.execPath, serve, { ...there, stdio: ['ignore', 'pipe', 'inherit'] })
const ended = once(server, 'exit')
process.prependListener('exit', () => server.kill())
const url = await readAddress(server.stdout)
server.stdout.resume()
await node(['play.js', url], { ...there, timeout: PLAY_TIMEOUT })

server.kill()
await ended
say('The package works.')
