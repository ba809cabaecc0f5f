import { defineConfig } from '@playwright/test'
import everything from './playwright.config.ts'

export default defineConfig(everything, { testMatch: 'proxy.spec.ts', testIgnore: [] })
