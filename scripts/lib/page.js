import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import { build } from 'vite'
import { root } from './process.js'

export const pageRoot = join(root, 'packages/client')

const COMPRESSIBLE = /\.(js|css|svg)$/
// Brotli's best, 11, is many times slower, and every first start would wait for it.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }

/** @param {string} file */
async function precompress(file) {
  const bytes = await readFile(file)
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, BROTLI))
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }))
}

export async function buildPage() {
  const outDir = join(root, 'dist/page')
  // Vite would make a development build under any other value.
  process.env.NODE_ENV = 'production'
  await build({ root: pageRoot, logLevel: 'warn', build: { outDir, emptyOutDir: true, reportCompressedSize: false } })
  const files = await readdir(outDir, { recursive: true })
  await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map((file) => precompress(join(outDir, file))))
}
