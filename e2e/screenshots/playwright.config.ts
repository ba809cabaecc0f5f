import { defineConfig } from '@playwright/test'
import config from '../../playwright.config.ts'

// Remakes the README's pictures from the real game, and with ffmpeg its animation: npm test "--" e2e -c e2e/screenshots
export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: ['pictures.ts', 'animation.ts'],
  outputDir: '../../test-results',
})
