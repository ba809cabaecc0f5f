import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { node, root } from './process.js'

/** Written last by a build: the hash of the sources that it was made from. */
export const stamp = join(root, 'dist/.sources')

const UNSHIPPED = ['node_modules', 'bench']

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !UNSHIPPED.includes(name) && !name.startsWith('.') && !name.endsWith('.test.ts'))
    .flatMap((entry) => (entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name)))
}

export function hashSources() {
  const settings = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'tsconfig.types.json']
  const hash = createHash('sha256')
  for (const file of [...settings, ...sourcesIn('scripts'), ...sourcesIn('packages')].sort()) {
    hash.update(file).update(readFileSync(join(root, file)))
  }
  return hash.digest('hex')
}

/** Builds unless dist/ was made from these sources. A child process builds, so the server never loads the bundlers. */
export async function ensureBuilt({ types = false } = {}) {
  const fresh = existsSync(stamp) && readFileSync(stamp, 'utf8') === hashSources()
  if (fresh && (!types || existsSync(join(root, 'dist/types')))) return
  await node(['scripts/build.js', ...(types ? [] : ['--no-types'])])
}
