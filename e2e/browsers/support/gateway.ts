import { once } from 'node:events'
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { type Duplex, pipeline } from 'node:stream'
import { text } from 'node:stream/consumers'

/** Where the browser finds the game. Unlike localhost it is not a secure context, and neither is a laptop in a school. */
export const SITE = 'http://mazemates.test'

/** Runs in the page, before the page's own code. */
function reportFaults(): void {
  function report(fault: string): void {
    // The page waits for the answer, so no report is lost when it closes.
    const post = new XMLHttpRequest()
    post.open('POST', '/faults', false)
    post.send(fault)
  }
  addEventListener('error', ({ message, error }) => report(`${message}\n${error?.stack}`))
  addEventListener('unhandledrejection', ({ reason }) => report(`${reason}\n${reason?.stack}`))
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile, lineNumber }) =>
    report(`The policy's ${violatedDirective} blocked ${blockedURI} at ${sourceFile}:${lineNumber}`),
  )
}

/** Neither browser's window can be as narrow as a phone, so a frame in the corner of the window stands for one. */
function phoneShowing(path: string): string {
  const link = new URL(path, SITE).searchParams.get('link')
  return `<!doctype html><body style="margin: 0"><iframe src="${link}" width="360" height="740" style="border: 0"></iframe>`
}

/**
 * The browser's HTTP proxy. It leads to the game's server and nowhere else, so the browser cannot call home.
 * It also adds the script that reports faults to each page, since WebDriver can run none before a page loads.
 */
export class Gateway {
  private fontsMayLoad = Promise.resolve()
  private readonly tunnels = new Set<Duplex>()
  private readonly listener: Server = createServer((asked, answer) => this.answer(asked, answer))

  /** Uncaught errors and content security policy violations are added to `faults`. */
  constructor(
    private readonly serverPort: number,
    private readonly faults: string[],
  ) {
    this.listener.on('connect', (asked, socket) => this.tunnel(asked, socket))
  }

  get address(): string {
    return `127.0.0.1:${(this.listener.address() as AddressInfo).port}`
  }

  async start(): Promise<void> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening')
  }

  /** Makes requests for fonts wait. Returns a function that lets them through. */
  holdFonts(): () => void {
    let release: () => void
    this.fontsMayLoad = new Promise((resolve) => {
      release = resolve
    })
    return release
  }

  stop(): void {
    this.listener.close().closeAllConnections()
    for (const socket of this.tunnels) socket.destroy()
  }

  private async answer(asked: IncomingMessage, answer: ServerResponse): Promise<void> {
    if (!asked.url?.startsWith(`${SITE}/`)) return void answer.writeHead(403).end()
    const path = asked.url.slice(SITE.length)
    if (path === '/faults.js')
      return void answer.setHeader('content-type', 'text/javascript').end(`(${reportFaults})()`)
    if (path === '/faults') {
      this.faults.push(await text(asked))
      return void answer.end()
    }
    if (path.startsWith('/phone?')) return void answer.setHeader('content-type', 'text/html').end(phoneShowing(path))
    if (path.endsWith('.woff2')) await this.fontsMayLoad
    const isPage = asked.headers.accept?.startsWith('text/html')
    const headers = { ...asked.headers, ...(isPage && { 'accept-encoding': 'identity' }) }
    const onward = request({
      host: '127.0.0.1',
      port: this.serverPort,
      path,
      method: asked.method,
      headers,
      agent: false,
    })
    onward.on('error', () => answer.destroy())
    onward.on('response', async (given) => {
      const { 'content-length': _changes, ...headersOfPage } = given.headers
      answer.writeHead(given.statusCode as number, isPage ? headersOfPage : given.headers)
      if (isPage) answer.end((await text(given)).replace('<head>', '<head><script src="/faults.js"></script>'))
      else pipeline(given, answer, ignoreHangUp)
    })
    asked.pipe(onward)
  }

  /** A WebSocket goes through a proxy in a tunnel. */
  private tunnel({ url }: IncomingMessage, socket: Duplex): void {
    this.tunnels.add(socket.on('error', ignoreHangUp))
    if (url !== `${new URL(SITE).host}:80`) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(socket, connect(this.serverPort, '127.0.0.1'), socket, ignoreHangUp)
  }
}

/** A browser drops its connections whenever it leaves a page. */
function ignoreHangUp(): void {}
