// npm runs this after an install in a clone, before packing, and when installing from a git URL.
import { ensureBuilt } from './lib/freshness.js'
import { isInstalled } from './lib/install.js'

// An install that leaves out the development packages has nothing to build with, and must still succeed.
const packing = ['pack', 'publish'].includes(process.env.npm_command ?? '')
if (packing || isInstalled()) await ensureBuilt({ types: true })
