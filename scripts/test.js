import { ensureBuilt } from './lib/freshness.js'
import { ensureInstalled } from './lib/install.js'
import { node, say, stopWithNpm } from './lib/process.js'

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js'

/**
 * @param {string[]} args
 * @param {Record<string, string>} [settings] Default environment variables, which the caller's environment overrides.
 */
function vitest(args, settings) {
  return node(['node_modules/vitest/vitest.mjs', 'run', ...args], {
    env: { ...settings, ...process.env, NODE_ENV: 'test' },
  })
}

/** @param {string[]} args */
async function playwright(args) {
  const { ensureBrowser } = await import('./lib/browser.js')
  await ensureBrowser()
  await node([PLAYWRIGHT, 'test', ...args])
}

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const SUITES = {
  all: () => vitest([]).then(() => playwright([])),
  unit: vitest,
  e2e: playwright,
  cluster: (args) => vitest(['--mode', 'cluster', ...args]),
  starters: (args) => vitest(['--mode', 'starters', ...args]),
  proxy: (args) => playwright(['--config', 'playwright.proxy.config.ts', ...args]),
  browsers: (args) => node([PLAYWRIGHT, 'test', '--config', 'e2e/browsers', ...args]),
  // Long runs of tests that `all` runs briefly.
  convergence: () => vitest(['building/convergence.test.ts'], { CONVERGENCE_RUNS: '1000' }),
  fuzz: () =>
    vitest(['room/bad-input.test.ts', 'import/mangled.test.ts'], { FUZZ_PAYLOADS: '100000', MANGLED_FILES: '100000' }),
  soak: () => vitest(['faults/soak.test.ts'], { SOAK_SECONDS: '600' }),
}

const [suite = 'all', ...args] = process.argv.slice(2)
if (!Object.hasOwn(SUITES, suite)) {
  say('Usage: npm test [-- unit <vitest arguments> | -- e2e <Playwright arguments>]')
  process.exit(2)
}

stopWithNpm()
await ensureInstalled()
await ensureBuilt()
await SUITES[suite](args)
