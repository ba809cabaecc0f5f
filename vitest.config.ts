import { defineConfig } from 'vitest/config'

// Timeouts only catch hangs. They are long so that a busy machine fails nothing.
const TIMEOUT = 120_000
/** They need PostgreSQL and HAProxy, so `npm test` leaves them to `npm run test:cluster`. */
const CLUSTER_TESTS = 'packages/server/src/cluster/*.test.ts'
/** They need Python and Java, so `npm test` leaves them to `npm run test:starters`. */
const STARTER_TESTS = 'packages/server/src/cli/running/starters.test.ts'

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'cluster'
      ? { include: [CLUSTER_TESTS], fileParallelism: false }
      : mode === 'starters'
        ? { include: [STARTER_TESTS] }
        : {
            include: ['packages/*/src/**/*.test.ts', 'scripts/**/*.test.ts'],
            exclude: [CLUSTER_TESTS, STARTER_TESTS],
          }),
    // Many tests wait on a socket or a process, so no core is set aside for the runner.
    maxWorkers: '100%',
    setupFiles: ['vitest.setup.ts'],
    testTimeout: TIMEOUT,
    hookTimeout: TIMEOUT,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
}))
