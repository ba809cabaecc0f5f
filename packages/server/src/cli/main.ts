#!/usr/bin/env node
import manifest from '../../../../package.json' with { type: 'json' }
import { explain } from '../errors.ts'
import { requireNode } from '../supported-node.js'

function giveUp(error: unknown, what: string): never {
  console.error(explain(error, what))
  process.exit(1)
}

// A reader such as `head` may stop before we do.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') giveUp(error, 'The output could not be written')
})

requireNode(manifest.engines.node)
// Imported only now, since an old Node fails as it loads our packages.
const { createProgram } = await import('./program.ts')
await createProgram()
  .parseAsync()
  .catch((error) => giveUp(error, 'The command could not be finished'))
