import semver from 'semver'
import { expect, test } from 'vitest'
import manifest from '../../../package.json' with { type: 'json' }
import lock from '../../../package-lock.json' with { type: 'json' }
import { builtServer } from './faults/testing/built-server.ts'
import { runCli } from './faults/testing/server-process.ts'
import { admits, usesOwnSqlite } from './supported-node.js'

const built = builtServer()
const OURS = manifest.engines.node
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n)
const NODES = upTo(40).flatMap((major) => upTo(40).map((minor) => `${major}.${minor}.0`))

test('engines admits exactly the Nodes that every package we need admits', () => {
  const needed = Object.entries(lock.packages).filter(([folder, { optional }]) => folder && !optional)
  const ranges = new Set(needed.map(([, { engines }]) => engines?.node ?? '*'))
  const admittedByAll = NODES.filter((node) => [...ranges].every((range) => semver.satisfies(node, range)))
  expect(NODES.filter((node) => semver.satisfies(node, OURS))).toEqual(admittedByAll)
})

test('the check at start-up reads engines as npm does', () => {
  expect(NODES.filter((node) => admits(OURS, node))).toEqual(NODES.filter((node) => semver.satisfies(node, OURS)))
})

// Before you change the pin, read that release's .github/workflows/build.yml: its `engines` do not say what it has
// binaries for. 12.10 and later have none for Node 20. 13 needs Node 22.14, and from a lock npm runs node-gyp on it.
test('no supported Node needs a compiler', () => {
  const HAS_BINARIES = { '12.9.0': '20 || 22 || 23 || 24 || 25' }
  // An exact version, since a project that installs our tarball does not use our lock.
  const pin = manifest.optionalDependencies['better-sqlite3']
  expect(Object.keys(HAS_BINARIES)).toContain(pin)
  const locked = lock.packages['node_modules/better-sqlite3']
  expect(locked).toMatchObject({ version: pin, optional: true })

  const supported = NODES.filter((node) => admits(OURS, node))
  const needingIt = supported.filter((node) => !usesOwnSqlite(node))
  expect(supported.filter((node) => semver.satisfies(node, HAS_BINARIES[pin]))).toEqual(needingIt)
  // Wherever else npm installed it, it would try to compile it.
  expect(supported.filter((node) => semver.satisfies(node, locked.engines.node))).toEqual(needingIt)
})

test('on another Node a command says which it needs, and does nothing', async () => {
  const pretend = "Object.defineProperty(process.versions,'node',{value:'22.11.0'})"
  expect(await runCli(built, ['generate'], { NODE_OPTIONS: `--import=data:text/javascript,${pretend}` })).toEqual({
    code: 1,
    stdout: '',
    stderr:
      'Mazemates runs on Node 20 (from 20.19), 22 (from 22.12), 24 and later, but this is Node 22.11.0. Install the LTS release from https://nodejs.org.\n',
  })
})
