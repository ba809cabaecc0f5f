import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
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

/** False after an install without scripts, or a change of Node. A child process checks: a wrong binary can crash. */
function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')"
  return spawnSync(process.execPath, ['--eval', probe], { cwd: root }).status === 0
}

export async function ensureInstalled() {
  if (!isInstalled()) {
    say('Installing packages (npm ci). This takes a few minutes where SQLite has to be compiled.')
    await npm(['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund'])
  }
  if (!sqliteLoads()) {
    say(`Building SQLite for Node ${process.version} (npm rebuild better-sqlite3). This can take a few minutes.`)
    await npm(['rebuild', 'better-sqlite3', '--ignore-scripts=false'])
  }
}
