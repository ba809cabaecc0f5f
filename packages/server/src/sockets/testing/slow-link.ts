import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'

const PACKET_BYTES = 1460
/** A timer that fires this late costs the link no speed. */
const SLACK_MS = 20

interface LinkOptions {
  /** Each way, for all connections together. */
  readonly bytesPerSecond: number
  /** Turns WebSockets away, which leaves long polling. */
  readonly pollingOnly?: boolean
}

/** A slow network in front of a port on loopback. Its connections take turns, a packet at a time. */
export async function slowLink(port: number, { bytesPerSecond, pollingOnly }: LinkOptions) {
  const sockets = new Set<Socket>()

  function oneWay() {
    let busyUntil = 0
    return async function* (source: AsyncIterable<Buffer>) {
      for await (const chunk of source) {
        if (pollingOnly && chunk.includes('transport=websocket')) throw new Error('No WebSockets.')
        for (let at = 0; at < chunk.length && !link.isDead; at += PACKET_BYTES) {
          const packet = chunk.subarray(at, at + PACKET_BYTES)
          busyUntil = Math.max(busyUntil, performance.now() - SLACK_MS) + (1000 * packet.length) / link.bytesPerSecond
          if (busyUntil > performance.now()) await delay(busyUntil - performance.now())
          yield packet
        }
      }
    }
  }

  const [up, down] = [oneWay(), oneWay()]
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true })
    sockets.add(near).add(far)
    // A failure destroys both sockets, which is all that there is to do about it.
    pipeline(near, up, far, () => {})
    pipeline(far, down, near, () => {})
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')

  const link = {
    bytesPerSecond,
    /** While true, all that is sent is lost, and neither end is told. */
    isDead: false,
    /** The same address, by way of this link. */
    to(address: string) {
      const url = new URL(address)
      url.port = String((proxy.address() as AddressInfo).port)
      return url.href
    },
    cut() {
      for (const socket of sockets) socket.destroy()
      sockets.clear()
    },
    close() {
      proxy.close()
      link.cut()
    },
  }
  return link
}
