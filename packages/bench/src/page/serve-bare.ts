import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import express from 'express'
import { build, type Rolldown } from 'vite'
import { OLDEST_BROWSERS } from '../../../../scripts/browsers/oldest.js'

/** From the bundle, which is in `.out`. */
const SOURCE = new URL('../src/page/bare', import.meta.url)

/** Builds the bare Pixi page with our page's bundler, targets and compression, and serves it on loopback. */
export async function serveBare(): Promise<{ url: string; stop(): void }> {
  const target = OLDEST_BROWSERS.map(({ target, version }) => target + version)
  const { output } = (await build({
    root: fileURLToPath(SOURCE),
    logLevel: 'warn',
    build: { target, assetsInlineLimit: 0, write: false, reportCompressedSize: false },
  })) as Rolldown.RolldownOutput
  const app = express()
  for (const file of output) {
    const bytes = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 })
    app.get(`/${file.fileName}`, (_, response) => {
      response.type(extname(file.fileName)).set('Content-Encoding', 'gzip').end(bytes)
    })
  }
  const server = app.listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`, stop: () => server.close() }
}
