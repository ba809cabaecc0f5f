import type { Request } from 'express'
import { expect, test } from 'vitest'
import type { Adapter } from './adapters.ts'
import { sharingFor } from './sharing.ts'

const WIFI: Adapter = { name: 'Wi-Fi', address: '192.168.1.23', kind: 'real' }
const WSL: Adapter = { name: 'vEthernet (WSL)', address: '172.24.16.1', kind: 'virtual' }
const CHOICES = [
  { base: 'http://192.168.1.23:3000/', reach: 'network', adapter: 'Wi-Fi', kind: 'real' },
  { base: 'http://172.24.16.1:3000/', reach: 'network', adapter: 'vEthernet (WSL)', kind: 'virtual' },
]

function ask({ hostname = 'localhost', from = '::1', to = from, headers = {}, bound = '::', adapters = [WIFI, WSL] }) {
  const request = { hostname, host: `${hostname}:3000`, headers, socket: { remoteAddress: from, localAddress: to } }
  return sharingFor(request as Request, { address: bound, port: 3000, family: 'IPv6' }, () => adapters)
}

test('a page on the laptop is given the likeliest address, and the others to choose from', () => {
  expect(ask({})).toEqual({ base: 'http://192.168.1.23:3000/', reach: 'network', choices: CHOICES })
})

test('a page on the laptop that was opened at one of its addresses keeps that, and may choose too', () => {
  const sharing = ask({ hostname: WSL.address, from: `::ffff:${WSL.address}` })
  expect(sharing).toEqual({ base: null, reach: 'network', choices: CHOICES })
})

test('a laptop that is on no network has nothing to choose from yet', () => {
  expect(ask({ adapters: [] })).toEqual({ base: null, reach: 'machine', choices: [] })
})

test.each([
  ['a phone', { hostname: WIFI.address, from: '192.168.1.50', to: WIFI.address }],
  ['a phone that says "localhost"', { from: '192.168.1.50', to: WIFI.address }],
  ['a phone that gives its own address', { hostname: '192.168.1.50', from: '192.168.1.50', to: WIFI.address }],
  ["a tunnel's guest", { hostname: 'tunnel.example.org' }],
  ["a proxy's guest", { headers: { 'x-forwarded-for': '203.0.113.7' } }],
  ['the host of a server that listens on one address', { bound: '127.0.0.1' }],
])('%s is not told the adapters', (_, request) => {
  expect(Object.keys(ask(request))).toEqual(['base', 'reach'])
})
