import { ensureBuilt } from './lib/freshness.js'
import { ensureInstalled } from './lib/install.js'
import { stopWithNpm } from './lib/process.js'

stopWithNpm()
await ensureInstalled()
await ensureBuilt()

// The server runs in this process, so signals and the exit code need no forwarding.
process.argv.splice(2, 0, 'serve')
await import(new URL('../dist/cli.js', import.meta.url).href)
