import { ensureInstalled } from './lib/install.js'
import { stopWithNpm } from './lib/process.js'

stopWithNpm()
await ensureInstalled()
await import('./lib/dev-servers.js')
