import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './process.js'

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))

/**
 * The private workspaces are bundled; what the root package depends on is installed beside the bundles.
 * @satisfies {import('esbuild').BuildOptions}
 */
const shared = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  external: Object.keys(dependencies),
  logLevel: 'warning',
}

/**
 * Split, so that the packages of a command that imports them late are not loaded by the others.
 * @satisfies {import('esbuild').BuildOptions}
 */
export const serverBundle = {
  ...shared,
  platform: 'node',
  splitting: true,
  chunkNames: 'server-[hash]',
  entryPoints: {
    cli: 'packages/server/src/cli/main.ts',
    worker: 'packages/server/src/jobs/worker.ts',
    'sqlite-worker': 'packages/server/src/store/sqlite/worker.ts',
  },
}

/**
 * Split, so that the SDK's `room.puzzle` is an instance of the model's `Puzzle`.
 * @satisfies {import('esbuild').BuildOptions}
 */
export const libraryBundle = {
  ...shared,
  platform: 'neutral',
  splitting: true,
  chunkNames: 'shared-[hash]',
  entryPoints: { model: 'packages/model/src/index.ts', sdk: 'packages/sdk/src/index.ts' },
}
