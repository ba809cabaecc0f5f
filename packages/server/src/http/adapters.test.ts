import type { NetworkInterfaceInfo } from 'node:os'
import { expect, test } from 'vitest'
import { listAdapters } from './adapters.ts'

type Row = [name: string, address: string, mac?: string]

function list(...rows: Row[]) {
  const infoOf = ([, address, mac = '3c:22:fb:10:20:30']: Row) =>
    ({
      address,
      mac,
      family: address.includes(':') ? 'IPv6' : 'IPv4',
      internal: address === '127.0.0.1',
    }) as NetworkInterfaceInfo
  return listAdapters(Object.fromEntries(rows.map((row) => [row[0], [infoOf(row)]])))
}

const REAL: Row[] = [
  ['Wi-Fi', '192.168.1.23'],
  ['WLAN', '10.20.3.4'],
  ['Ethernet', '172.17.4.9'],
  ['以太网', '192.168.0.5'],
  ['vEthernet (External Switch)', '192.168.1.23'],
  ['en0', '172.20.10.2'],
  ['en7', '10.0.0.8'],
  ['wlp3s0', '100.70.1.2'],
  ['br0', '192.168.1.23'],
]

test.each<Row>([
  ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
  ['Ethernet 3', '10.8.0.6', '00:05:9a:3c:7a:00'],
  ['Local Area Connection', '10.8.0.6', '00:ff:12:34:56:78'],
  ['School', '10.99.0.7', '00:00:00:00:00:00'],
  ['VirtualBox Host-Only Network', '192.168.56.1'],
  ['VMware Network Adapter VMnet8', '192.168.80.1'],
  ['vEthernet (WSL (Hyper-V firewall))', '172.24.16.1'],
  ['vEthernet (Default Switch)', '172.28.0.1'],
  ['vEthernet (Lab)', '10.5.0.2', '00:15:5d:01:02:03'],
  ['Tailscale', '100.101.102.103'],
  ['ZeroTier One [8056c2e21c000001]', '10.147.17.5'],
  ['Radmin VPN', '26.1.2.3'],
  ['bridge100', '192.168.64.1'],
  ['utun4', '10.8.0.6'],
  ['docker0', '172.17.0.1'],
  ['br-5f1c', '172.18.0.1'],
  ['virbr0', '192.168.122.1'],
  ['wg0', '10.9.0.2'],
])('%s is virtual, and comes after any real adapter', (...virtual) => {
  for (const real of REAL) {
    expect(list(virtual, real)).toEqual([
      { name: real[0], address: real[1], kind: 'real' },
      { name: virtual[0], address: virtual[1], kind: 'virtual' },
    ])
  }
})

test('the Wi-Fi comes first, then a cable, a network that the laptop made, a virtual one, and a link-local address', () => {
  const adapters = list(
    ['lo', '127.0.0.1'],
    ['Wi-Fi 2', '169.254.7.8'],
    ['docker0', '172.17.0.1'],
    ['Local Area Connection* 10', '192.168.137.1'],
    ['Ethernet', '10.0.0.8'],
    ['Ethernet 4', 'fe80::1'],
    ['Wi-Fi', '192.168.1.23'],
  )
  expect(adapters.map(({ name }) => name)).toEqual([
    'Wi-Fi',
    'Ethernet',
    'Local Area Connection* 10',
    'docker0',
    'Wi-Fi 2',
  ])
  expect(adapters.at(-1)?.kind).toBe('link-local')
})
