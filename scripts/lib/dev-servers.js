// Vite serves the page on the port that people open. The game's server runs behind it, on a port of its own.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { createServer as createListener } from 'node:net'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { context } from 'esbuild'
import { createServer } from 'vite'
import { serverBundle } from './bundles.js'
import { pageRoot } from './page.js'
import { root, say } from './process.js'

const outdir = join(root, 'node_modules/.cache/mazemates-dev')

const { values: flags } = parseArgs({
  options: {
    port: { type: 'string', default: process.env.PORT ?? '3000' },
    host: { type: 'string', default: 'localhost' },
    data: { type: 'string', default: 'data' },
  },
})

async function freePort() {
  const listener = createListener().listen(0, '127.0.0.1')
  await once(listener, 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (listener.address())
  await once(listener.close(), 'close')
  return port
}

const serverPort = await freePort()
const target = `http://127.0.0.1:${serverPort}`
const page = await createServer({
  root: pageRoot,
  clearScreen: false,
  // In production the game's server rewrites <base> to point at the root. Here Vite must do that.
  plugins: [{ name: 'root-base', transformIndexHtml: (html) => html.replace('<base href="./"', '<base href="/"') }],
  server: {
    port: Number(flags.port),
    host: flags.host,
    // The Host header passes through unchanged, so the server's links lead back here.
    proxy: { '/api': { target }, '/healthz': { target }, '/socket.io': { target, ws: true } },
  },
})
await page.listen()

await mkdir(join(outdir, 'page'), { recursive: true })
await writeFile(join(outdir, 'page/index.html'), 'In development the page is at the address that npm run dev printed.')

/** @type {import('node:child_process').ChildProcess | undefined} */
let server
process.on('exit', () => server?.kill())
process.on('SIGINT', () => process.exit())

async function restartServer() {
  if (server?.kill()) await once(server, 'exit')
  if (server) say('Restarting the server.')
  const place = ['--port', String(serverPort), '--host', '127.0.0.1', '--data', flags.data]
  server = spawn(process.execPath, ['--enable-source-maps', join(outdir, 'cli.js'), 'serve', ...place], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  // The server's first output means that it is listening. It names the hidden port, so print Vite's address instead.
  server.stdout?.once('data', () => page.printUrls())
}

/** @type {import('esbuild').Plugin} */
const restartOnChange = {
  name: 'restart-on-change',
  setup: (build) => build.onEnd(({ errors }) => (errors.length === 0 ? restartServer() : undefined)),
}

const bundler = await context({ ...serverBundle, outdir, sourcemap: true, plugins: [restartOnChange] })
await bundler.watch()
say('The page and the server reload as you edit.')
