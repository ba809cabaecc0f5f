import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { requireNode, usesOwnSqlite } from '../../packages/server/src/supported-node.js'
import { npm, root, say } from './process.js'

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'))
}

/** Whether every package that the lock requires is there, at its version. */
export function isInstalled() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
    if (!folder.includes('node_modules') || locked.optional) return true
    const manifest = join(folder, 'package.json')
    return existsSync(join(root, manifest)) && (locked.link || readJson(manifest).version === locked.version)
  })
}

export function requireSupportedNode() {
  requireNode(readJson('package.json').engines.node)
}

/** False after an install without scripts, or a change of Node. A child process checks: a wrong binary can crash. */
function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')"
  return usesOwnSqlite() || spawnSync(process.execPath, ['--eval', probe], { cwd: root }).status === 0
}

export async function ensureInstalled() {
  requireSupportedNode()
  // npm drops an optional package whose install script fails, without a word. So that script is run by itself, below.
  if (!isInstalled() || !(usesOwnSqlite() || existsSync(join(root, 'node_modules/better-sqlite3')))) {
    say('Installing packages (npm ci).')
    await npm(['ci', '--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund'])
  }
  if (sqliteLoads()) return
  say(`Downloading SQLite for Node ${process.versions.node}. Where that is blocked it is compiled, in a few minutes.`)
  await npm(['rebuild', 'better-sqlite3', '--ignore-scripts=false'], { stdio: 'ignore', mayFail: true })
  if (sqliteLoads()) return
  say(
    'SQLite could not be downloaded from github.com, nor compiled ("npm rebuild better-sqlite3" shows why). Try another network, or Node 26 or later, which has SQLite built in.',
  )
  process.exit(1)
}
