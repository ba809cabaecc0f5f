import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import proxyAddress from 'proxy-addr'

/** Whether what this address says of the one before it is believed. */
export type Trust = (address: string, hop: number) => boolean

/** Takes addresses, subnets, and the names `loopback`, `linklocal` and `uniquelocal`. It throws on anything else. */
export function trustIn(proxies: readonly string[]): Trust {
  return proxyAddress.compile([...proxies])
}

/** For a socket, what Express gives a request as its `ip`. */
export function clientAddress(
  { address, headers }: { address: string; headers: IncomingHttpHeaders },
  trust: Trust,
): string {
  return proxyAddress({ headers, socket: { remoteAddress: address } } as IncomingMessage, trust)
}
