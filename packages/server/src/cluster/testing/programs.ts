import { type SpawnOptions, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { delimiter } from 'node:path'
import which from 'which'

const DEBIAN_POSTGRES = '/usr/lib/postgresql'

/** On PATH, or where Debian puts it. */
export function findProgram(name: string) {
  const releases = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []
  const folders = [process.env.PATH, '/usr/sbin', ...releases.map((release) => `${DEBIAN_POSTGRES}/${release}/bin`)]
  const found = which.sync(name, { path: folders.join(delimiter), nothrow: true })
  if (!found) throw new Error(`These tests need ${name}. On Debian: apt-get install postgresql haproxy nginx-light`)
  return found
}

/** For programs that cannot be told to choose their own. */
export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1')
  await once(listener, 'listening')
  const { port } = listener.address() as AddressInfo
  await once(listener.close(), 'close')
  return port
}

/** Starts a program, and resolves once `isReady` is true. It may throw until then. */
export async function launch(
  name: string,
  args: string[],
  isReady: () => Promise<unknown>,
  options: SpawnOptions = {},
) {
  const child = spawn(findProgram(name), args, options)
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text))
  const ended = once(child, 'exit')
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal)
    await ended
  }
  for (let tries = 0; !(await isReady().catch(() => false)); tries++) {
    if (child.exitCode !== null || tries > 1000) {
      await stop()
      throw new Error(`${name} did not start:\n${output}`)
    }
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  return { stop, output: () => output }
}
