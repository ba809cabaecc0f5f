import { afterEach, expect, test, vi } from 'vitest'
import { addServeCommand } from './serve.ts'
import { runnerOf } from './testing/run-command.ts'

afterEach(() => vi.unstubAllEnvs())

test('flags that npm kept, as when PowerShell drops the --, are named with what to type', async () => {
  // What npm makes of: npm start --public-url=https://example.org --trust-proxy loopback
  vi.stubEnv('npm_package_name', 'mazemates')
  vi.stubEnv('npm_lifecycle_event', 'start')
  vi.stubEnv('npm_config_public_url', 'https://example.org')
  vi.stubEnv('npm_config_trust_proxy', 'true')
  expect(await runnerOf(addServeCommand)('serve', 'loopback')).toEqual({
    exitCode: 1,
    out: '',
    err: 'npm kept --public-url and --trust-proxy for itself, since the -- was missing or PowerShell dropped it. Type npm start "--" --public-url <url> --trust-proxy <addresses>, with the quotes.\n',
  })
})
