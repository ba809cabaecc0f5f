import { type AddressInfo, BlockList, isIP } from 'node:net'
import { networkInterfaces } from 'node:os'
import type { Reach } from '@mazemates/protocol/http'

function subnets(...list: string[]): (address: string) => boolean {
  const family = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4')
  const blocks = new BlockList()
  for (const [address, prefix] of list.map((subnet) => subnet.split('/'))) {
    blocks.addSubnet(address, Number(prefix), family(address))
  }
  return (address) => isIP(address) !== 0 && blocks.check(address, family(address))
}

const isLoopback = subnets('127.0.0.0/8', '0.0.0.0/32', '::/127')
const isPrivate = subnets(
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '169.254.0.0/16',
  'fc00::/6',
)

/** Who can open an address with this host name. */
export function reachOf(hostname: string): Reach {
  const host = hostname.replace(/^\[|\]$/g, '')
  if (/(^|\.)localhost$/.test(host) || isLoopback(host)) return 'machine'
  if (isIP(host)) return isPrivate(host) ? 'network' : 'internet'
  return !host.includes('.') || /\.(local|lan|home|internal|home\.arpa)$/.test(host) ? 'network' : 'internet'
}

/** Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|wg|zt)|virtual|vmware/i

export function urlOf(host: string, port: number): string {
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`
}

export function listensEverywhere({ address }: AddressInfo): boolean {
  return address === '::' || address === '0.0.0.0'
}

/** This machine's addresses that others on its network may reach, the likeliest first. */
export function networkHosts(bound: AddressInfo): string[] {
  if (!listensEverywhere(bound)) return isLoopback(bound.address) ? [] : [bound.address]
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
}
