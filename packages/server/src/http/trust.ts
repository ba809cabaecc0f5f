import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import proxyAddress from 'proxy-addr'

/** Whether the proxy at this address is believed when it says whom it is forwarding for. */
export type Trust = (address: string, hop: number) => boolean

/** Takes addresses, subnets, and the names `loopback`, `linklocal` and `uniquelocal`. It throws on anything else. */
export function trustIn(proxies: readonly string[]): Trust {
  return proxyAddress.compile([...proxies])
}

/** A socket's address, worked out as Express works out `request.ip`. */
export function clientAddress(
  { address, headers }: { address: string; headers: IncomingHttpHeaders },
  trust: Trust,
): string {
  return proxyAddress({ headers, socket: { remoteAddress: address } } as IncomingMessage, trust)
}

/** False for a request that another site's page made. Programs send no origin, and may connect. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true
  const host = URL.parse(headers.origin)?.host
  // A page cannot set the forwarded host, so it is safe to believe for this.
  const own = [headers.host, headers['x-forwarded-host'], publicUrl && new URL(publicUrl).host]
  return host !== undefined && own.includes(host)
}
