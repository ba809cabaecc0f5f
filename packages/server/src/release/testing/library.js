import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { unzipSync, zipSync } from 'fflate'

/** What a program written against a built release runs on: its model and SDK, and its example bot. */
export function zipLibrary(root) {
  const bundles = readdirSync(join(root, 'dist')).filter((name) => /^(model|sdk|shared-.*)\.js$/.test(name))
  const files = ['package.json', 'examples/bot.js', ...bundles.map((name) => `dist/${name}`)]
  return zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file))])), { level: 9 })
}

/** Returns a new folder. It is inside node_modules, so that the library finds the packages that it depends on. */
export function unzipLibrary(zipFile) {
  const folder = mkdtempSync(fileURLToPath(new URL('../../../../../node_modules/.release-', import.meta.url)))
  for (const [file, bytes] of Object.entries(unzipSync(readFileSync(zipFile)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), bytes)
  }
  return folder
}
