// Fails if the page's sources use something that one of the oldest supported browsers lacks.

import { join } from 'node:path'
import { checkSources } from './browsers/check-sources.js'
import { root } from './lib/process.js'

const { problems } = checkSources(join(root, 'packages/client'))
if (problems.length > 0) {
  console.error([...new Set(problems)].join('\n'))
  console.error('\nUse something older. If nothing is lost without it, say why in a comment on the line above:')
  console.error('  // newer-browsers: the reason')
  process.exitCode = 1
}
