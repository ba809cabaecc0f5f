import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/lib/browser.js'

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // It needs nginx: npm run test:proxy.
  testIgnore: 'proxy.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Timeouts only catch hangs. They are long so that a busy machine fails nothing.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 760 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
      ],
    },
  },
})
