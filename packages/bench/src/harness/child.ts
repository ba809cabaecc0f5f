import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

type Functions = Record<string, (...args: never[]) => unknown>

/** Where the bundle of a `*.child.ts` or of a peer's file is. */
export function bundleOf(name: string): URL {
  return new URL(`./${name}.js`, import.meta.url)
}

/** In a child: offers these functions to the parent, and ends when the parent does. */
export function offer(functions: Functions): void {
  const send = process.send?.bind(process)
  // Colyseus would take the channel for a process manager's, and spend time reporting to it.
  process.send = undefined
  process.on('message', async ([id, name, args]: [number, string, never[]]) => {
    send?.([id, await functions[name](...args)])
  })
  process.on('disconnect', () => process.exit())
  send?.([0])
}

const running = new Set<ChildProcess>()
process.setMaxListeners(0)
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL')
})

/** A process whose offered functions can be called. If it dies, as it does when a check fails, every call rejects. */
export class Child<Offered extends Functions> {
  readonly process: ChildProcess
  private readonly waiting = new Map<number, (result: unknown) => void>()
  private readonly ready: Promise<unknown>
  private readonly ended: Promise<unknown>
  private calls = 0
  private lastWords = ''

  constructor(file: URL, args: string[] = [], execArgv: string[] = []) {
    // The developer's own settings must not point a benchmark at a real database.
    const env = Object.entries(process.env).filter(([name]) => !/^(PORT|DATABASE_URL|MAZEMATES_.*)$/.test(name))
    this.process = fork(fileURLToPath(file), args, {
      execArgv: ['--expose-gc', ...execArgv],
      env: Object.fromEntries(env),
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    })
    this.process.stderr?.on('data', (text) => {
      this.lastWords = `${this.lastWords}${text}`.slice(-2000)
    })
    running.add(this.process)
    this.ended = once(this.process, 'close').finally(() => running.delete(this.process))
    this.process.on('message', ([id, result]: [number, unknown]) => this.waiting.get(id)?.(result))
    this.ready = new Promise((resolve) => this.waiting.set(0, resolve))
  }

  async call<Name extends keyof Offered>(
    name: Name,
    ...args: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const id = ++this.calls
    await this.whileAlive(this.ready)
    this.process.send([id, name, args])
    const result = await this.whileAlive(new Promise((resolve) => this.waiting.set(id, resolve)))
    this.waiting.delete(id)
    return result as Awaited<ReturnType<Offered[Name]>>
  }

  whileAlive<T>(promise: Promise<T>): Promise<T> {
    const failure = this.ended.then(() =>
      Promise.reject(new Error(`Ended early: ${this.process.spawnargs.join(' ')}\n${this.lastWords}`)),
    )
    return Promise.race([promise, failure])
  }

  async stop(): Promise<void> {
    this.process.kill('SIGKILL')
    await this.ended
  }
}
