import { type AddressInfo, isIP } from 'node:net'
import type { Reach } from '@mazemates/protocol/http'
import proxyAddress from 'proxy-addr'
import { listAdapters } from './adapters.ts'

const LOOPBACK = proxyAddress.compile(['loopback', '0.0.0.0', '::'])
/** The last is carrier-grade NAT, which VPNs such as Tailscale use too. */
const PRIVATE = proxyAddress.compile(['uniquelocal', 'linklocal', '100.64.0.0/10'])

const isLoopback = (address: string): boolean => LOOPBACK(address, 0)

/** Who can open an address with this host name. */
export function reachOf(hostname: string): Reach {
  const host = hostname.replace(/^\[|\]$/g, '')
  if (/(^|\.)localhost$/.test(host) || isLoopback(host)) return 'machine'
  if (isIP(host)) return PRIVATE(host, 0) ? 'network' : 'internet'
  return !host.includes('.') || /\.(local|lan|home|internal|home\.arpa)$/.test(host) ? 'network' : 'internet'
}

export function urlOf(host: string, port: number): string {
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`
}

export function listensEverywhere({ address }: AddressInfo): boolean {
  return address === '::' || address === '0.0.0.0'
}

/** This machine's addresses that others on its network may reach, the likeliest first. */
export function networkHosts(bound: AddressInfo, getAdapters = listAdapters): string[] {
  if (!listensEverywhere(bound)) return isLoopback(bound.address) ? [] : [bound.address]
  return getAdapters().map(({ address }) => address)
}
