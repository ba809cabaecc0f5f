import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { afterAll, beforeAll } from 'vitest'
import { serverBundle } from '../../../../../scripts/lib/bundles.js'

// Under node_modules, where the bundle finds its packages.
const cache = join(serverBundle.absWorkingDir, 'node_modules/.cache')

/** Bundles today's server, with a blank page, for the tests of one file. Returns the folder that it will be in. */
export function builtServer() {
  mkdirSync(cache, { recursive: true })
  const outdir = mkdtempSync(join(cache, 'mazemates-test-'))
  beforeAll(async () => {
    await build({ ...serverBundle, outdir })
    mkdirSync(join(outdir, 'page'))
    writeFileSync(join(outdir, 'page/index.html'), '<!doctype html><base href="./">')
    writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }')
  })
  afterAll(() => rmSync(outdir, { recursive: true, force: true }))
  return outdir
}
