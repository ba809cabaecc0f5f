import { ensureBuilt } from './lib/freshness.js'
import { ensureInstalled } from './lib/install.js'
import { node, say, stopWithNpm } from './lib/process.js'

const [only, ...args] = process.argv.slice(2)
if (only && only !== 'unit' && only !== 'e2e') {
  say('Usage: npm test [-- unit <vitest arguments> | -- e2e <Playwright arguments>]')
  process.exit(2)
}

stopWithNpm()
await ensureInstalled()
await ensureBuilt()

if (only !== 'e2e') {
  await node(['node_modules/vitest/vitest.mjs', 'run', ...args], { env: { ...process.env, NODE_ENV: 'test' } })
}
if (only !== 'unit') {
  const { ensureBrowser } = await import('./lib/browser.js')
  await ensureBrowser()
  await node(['node_modules/@playwright/test/cli.js', 'test', ...args])
}
