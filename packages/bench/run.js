import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuilt } from '../../scripts/lib/freshness.js'
import { ensureInstalled } from '../../scripts/lib/install.js'
import { npm, root, say, stopWithNpm } from '../../scripts/lib/process.js'

const here = join(root, 'packages/bench')
const withPeers = !process.argv.includes('--tiny') && !process.argv.includes('--no-peers')

async function ensurePeers() {
  const lock = readFileSync(join(here, 'package-lock.json'), 'utf8')
  const stamp = join(here, 'node_modules/.installed')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return
  say('Installing the peers into packages/bench.')
  await npm(['ci', '--prefix', here, '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: here })
  writeFileSync(stamp, lock)
}

stopWithNpm()
await ensureInstalled()
await ensureBuilt()
if (withPeers) await ensurePeers()

const { findBrowser } = await import('../../scripts/lib/browser.js')
const browser = findBrowser()
if (browser) process.env.CHROMIUM_PATH = browser

const { build } = await import('esbuild')
await build({
  absWorkingDir: here,
  entryPoints: ['src/main.ts', 'src/**/*.child.ts', 'src/peers/*.ts'],
  entryNames: '[name]',
  outdir: '.out',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'es2022',
  packages: 'external',
  alias: {
    '@mazemates/model': '../model/src',
    '@mazemates/protocol': '../protocol/src',
    '@mazemates/sdk': '../sdk/src',
    // Colyseus installs an older one here, which would hide the SDK's.
    nanoid: '../../node_modules/nanoid/index.js',
  },
  logLevel: 'warning',
})
await import('./.out/main.js')
