import { expect, test } from 'vitest'
import { reachOf } from './addresses.ts'

test.each([
  ['machine', ['localhost', 'game.localhost', '127.0.0.1', '127.8.9.1', '0.0.0.0', '[::1]', '::', '::ffff:127.0.0.1']],
  ['network', ['10.0.0.5', '172.31.0.1', '192.168.1.20', '100.64.0.1', '169.254.3.4', '[fd00::1]', '[fe80::1]']],
  ['network', ['laptop', 'laptop.local', 'laptop.home.arpa']],
  ['internet', ['203.0.113.7', '172.32.0.1', '[2001:db8::1]', 'example.org', 'notlocalhost.example.org']],
])('an address reaches the %s if its host is one of %j', (reach, hosts) => {
  expect(hosts.filter((host) => reachOf(host) !== reach)).toEqual([])
})
