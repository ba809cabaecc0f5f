import { defineConfig } from 'vitest/config'

// Timeouts only catch hangs. They are long so that a busy machine fails nothing.
const TIMEOUT = 120_000

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts'],
    setupFiles: ['vitest.setup.ts'],
    testTimeout: TIMEOUT,
    hookTimeout: TIMEOUT,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
})
