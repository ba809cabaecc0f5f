import type { AddressInfo } from 'node:net'
import type { Sharing } from '@mazemates/protocol/http'
import type { Request } from 'express'
import { listAdapters } from './adapters.ts'
import { listensEverywhere, networkHosts, reachOf, urlOf } from './addresses.ts'

const FORWARDING_HEADERS = ['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip']

const asIpv4 = (address = ''): string => address.replace(/^::ffff:/, '')

/** A tunnel or a proxy connects from this machine too, but under another name, or with a header that says so. */
function isFromThisMachine({ socket, hostname, headers }: Request): boolean {
  if (FORWARDING_HEADERS.some((name) => name in headers)) return false
  const peer = asIpv4(socket.remoteAddress)
  if (reachOf(hostname ?? 'localhost') === 'machine') return reachOf(peer) === 'machine'
  return peer === hostname && peer === asIpv4(socket.localAddress)
}

/** What a server with no public address tells this page to build invitations on. */
export function sharingFor(request: Request, bound: AddressInfo, getAdapters = listAdapters): Sharing {
  const reach = reachOf(request.hostname ?? 'localhost')
  const port = Number(URL.parse(`http://${request.host}`)?.port) || bound.port
  const baseOf = (address: string): string => `${urlOf(address, port)}/`
  // A link to "localhost" would send a phone to itself.
  const [better] = reach === 'machine' ? networkHosts(bound, getAdapters) : []
  const sharing = better ? { base: baseOf(better), reach: reachOf(better) } : { base: null, reach }
  if (!listensEverywhere(bound) || !isFromThisMachine(request)) return sharing
  const choices = getAdapters().map(({ name, address, kind }) => ({
    base: baseOf(address),
    reach: reachOf(address),
    adapter: name,
    kind,
  }))
  return { ...sharing, choices }
}
