import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import type { CreatedRoom } from '@mazemates/protocol/http'
import { type JoinOptions, joinRoom } from '@mazemates/sdk/join-room'
import { onTestFinished } from 'vitest'

function spawnCli(built: string, args: string[], env = {}, wrapper: string[] = []) {
  // The developer's own settings must not point a test at a real database.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PORT|DATABASE_URL|MAZEMATES_.*)$/.test(name))
  const [program, ...rest] = [...wrapper, process.execPath, join(built, 'cli.js'), ...args]
  const child = spawn(program, rest, {
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  })
  const closed = once(child, 'close').then(([code]) => code as number | null)
  const printed = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text))
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await closed
  })
  return { child, closed, printed }
}

/** Runs a command to its end. */
export async function runCli(built: string, args: string[], env = {}) {
  const { closed, printed } = spawnCli(built, args, env)
  return { code: await closed, ...printed }
}

export async function createRoomAt(url: string) {
  const response = await fetch(`${url}/api/rooms`, { method: 'POST', headers: { connection: 'close' } })
  return (await response.json()) as CreatedRoom
}

export async function joinForTest(link: string, options: JoinOptions = {}) {
  const room = await joinRoom(link, { timeoutMs: 60_000, ...options })
  onTestFinished(() => room.close())
  return room
}

/** A server in a process of its own. It keeps its port from one start to the next. `wrapper` is a command to run it with. */
export async function serverProcess(built: string, flags: string[], wrapper: string[] = []) {
  const runs: ReturnType<typeof spawnCli>[] = []
  const latest = () => runs[runs.length - 1]
  const server = {
    port: 0,
    get url() {
      return `http://127.0.0.1:${server.port}`
    },
    /** Over every start. */
    printed: (stream: 'stdout' | 'stderr') => runs.map(({ printed }) => printed[stream]).join(''),
    logs: () =>
      server
        .printed('stderr')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    async start() {
      runs.push(spawnCli(built, ['serve', '--host', '127.0.0.1', '--port', String(server.port), ...flags], {}, wrapper))
      const { child, closed, printed } = latest()
      server.port = await new Promise((resolve, reject) => {
        child.stdout.on('data', () => {
          const port = /Local: .*:(\d+)\n/.exec(printed.stdout)?.[1]
          if (port) resolve(Number(port))
        })
        void closed.then(() => reject(new Error(`The server ended before it listened: ${printed.stderr}`)))
      })
    },
    signal: (signal: Parameters<ChildProcess['kill']>[0]) => void latest().child.kill(signal),
    /** Stops it in good order, on any system. Resolves with the exit code. */
    stop() {
      latest().child.send('shutdown')
      return latest().closed
    },
    /** Resolves with the exit code. On Windows every signal kills at once. */
    end(signal: NodeJS.Signals) {
      server.signal(signal)
      return latest().closed
    },
    /** Needs `--metrics-port`. */
    async metric(name: string) {
      const url = /Metrics: (\S+)/.exec(latest().printed.stdout)?.[1] as string
      const text = await (await fetch(url, { headers: { connection: 'close' } })).text()
      return Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)?.[1])
    },
  }
  await server.start()
  return server
}
