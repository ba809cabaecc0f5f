import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const SERVER_SETTING = /^(PORT|DATABASE_URL|MAZEMATES_.*)$/

export interface ServerOptions {
  flags?: string[]
  env?: Record<string, string>
}

interface CreatedRoom {
  id: string
  links: { host: string; play: string; watch: string }
}

/** The built server in a process of its own. It keeps its port and data folder from one start to the next. */
export class TestServer {
  readonly dataFolder = mkdtempSync(join(tmpdir(), 'mazemates-e2e-'))
  port = 0
  /** All that it has printed, over every start. */
  output = ''
  private child?: ChildProcess
  /** Each start has the next one, as a real server does not repeat its mazes after a restart. */
  private seed = Number(process.env.TEST_SEED ?? 1)

  constructor(private readonly options: ServerOptions = {}) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`
  }

  async start(): Promise<void> {
    if (this.child) throw new Error('The server is already running.')
    const { flags = [], env } = this.options
    // The developer's own settings must not point a test at a real database.
    const inherited = Object.entries(process.env).filter(([name]) => !SERVER_SETTING.test(name))
    const place = ['--port', String(this.port), '--host', '127.0.0.1', '--data', this.dataFolder]
    const child = spawn(process.execPath, [CLI, 'serve', ...place, ...flags], {
      env: { ...Object.fromEntries(inherited), MAZEMATES_TEST_SEED: String(this.seed++), ...env },
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    })
    this.child = child
    const earlier = this.output.length
    this.port = await new Promise((resolve, reject) => {
      const read = (text: string): void => {
        this.output += text
        const address = /Local:\s+http:\/\/\S+:(\d+)\D/.exec(this.output.slice(earlier))
        if (address) resolve(Number(address[1]))
      }
      child.stdout?.setEncoding('utf8').on('data', read)
      child.stderr?.setEncoding('utf8').on('data', read)
      child.on('error', reject)
      child.on('close', () => {
        this.child = undefined
        reject(new Error(`The server ended before it listened:\n${this.output}`))
      })
    })
  }

  /** Lets it shut down in good order, which on Windows no signal does. */
  stop(): Promise<void> {
    return this.end((child) => child.send('shutdown'))
  }

  /** Ends it without warning, as a crash would. */
  kill(): Promise<void> {
    return this.end((child) => child.kill('SIGKILL'))
  }

  async restart(): Promise<void> {
    await this.stop()
    await this.start()
  }

  async createRoom(): Promise<CreatedRoom> {
    const response = await fetch(`${this.url}/api/rooms`, { method: 'POST' })
    if (!response.ok) throw new Error(`No room was made: ${response.status} ${await response.text()}`)
    return (await response.json()) as CreatedRoom
  }

  async dispose(): Promise<void> {
    await this.kill()
    rmSync(this.dataFolder, { recursive: true, force: true, maxRetries: 5 })
  }

  private async end(tell: (child: ChildProcess) => void): Promise<void> {
    if (!this.child) return
    const closed = once(this.child, 'close')
    tell(this.child)
    await closed
  }
}
