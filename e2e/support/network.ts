import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page, WebSocketRoute } from '@playwright/test'

type Rewrite = (frame: string) => string

/** A page's WebSocket, which a test can cut, or make speak for another release. */
export class Wire {
  toServer: Rewrite = (frame) => frame
  toPage: Rewrite = (frame) => frame
  private readonly ends: WebSocketRoute[] = []

  /** Call before the page loads. */
  static async of(page: Page): Promise<Wire> {
    const wire = new Wire()
    await page.routeWebSocket(/socket\.io/, (near) => {
      const far = near.connectToServer()
      near.onMessage((frame) => far.send(typeof frame === 'string' ? wire.toServer(frame) : frame))
      far.onMessage((frame) => near.send(typeof frame === 'string' ? wire.toPage(frame) : frame))
      wire.ends.push(near, far)
    })
    return wire
  }

  async cut(): Promise<void> {
    await Promise.all(this.ends.splice(0).map((end) => end.close()))
  }
}

/** Serves a port under /maze/ and nowhere else, and passes on no WebSocket upgrade. */
export async function startProxy(port: number): Promise<{ url: string; close(): void }> {
  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method } = incoming
    if (!url.startsWith('/maze/')) return void outgoing.writeHead(404).end()
    const { upgrade: _upgrade, connection: _connection, ...headers } = incoming.headers
    const passed = request({ host: '127.0.0.1', port, path: url.slice('/maze'.length), method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
    incoming.pipe(passed).on('error', () => outgoing.destroy())
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/maze/`,
    close: () => proxy.close().closeAllConnections(),
  }
}
