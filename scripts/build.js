import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { libraryBundle, serverBundle } from './lib/bundles.js'
import { buildDeclarations } from './lib/declarations.js'
import { hashSources, stamp } from './lib/freshness.js'
import { ensureInstalled, isInstalled, requireSupportedNode } from './lib/install.js'
import { root, say } from './lib/process.js'

const { values: flags } = parseArgs({ options: { 'no-types': { type: 'boolean' } } })

requireSupportedNode()
if (!isInstalled()) await ensureInstalled()
const { build } = await import('esbuild')
const { buildPage } = await import('./lib/page.js')

say('Building the server, the SDK and the page into dist/.')
const sources = hashSources()
await rm(join(root, 'dist'), { recursive: true, force: true })
// esbuild has already printed its errors, with their locations. A stack trace would only bury them.
await Promise.all([build(serverBundle), build(libraryBundle)]).catch((error) => {
  if (!error.errors) throw error
  process.exit(1)
})
await Promise.all([buildPage(), flags['no-types'] || buildDeclarations()])
await writeFile(stamp, sources)
