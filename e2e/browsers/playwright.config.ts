import { defineConfig } from '@playwright/test'
import config from '../../playwright.config.ts'

// npm run test:browsers. Playwright only runs these tests: it can drive no Firefox or WebKit but its own patched ones.
export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: 'journeys.ts',
  outputDir: '../../test-results',
  // They spend much of their time in countdowns.
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  use: {},
  projects: [
    { name: 'firefox', use: { browserName: 'firefox' } },
    { name: 'webkit', use: { browserName: 'webkit' } },
  ],
})
