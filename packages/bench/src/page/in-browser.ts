import type { Browser } from '@playwright/test'
import { chromium } from '@playwright/test'
import type { Report, Settings } from '../harness/report.ts'
import { startMazemates } from '../harness/server.ts'

const ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]

type PageBench = (browser: Browser, url: string, tiny: boolean) => Promise<Report>

/** Gives a benchmark the built server and a headless Chromium. */
export function inBrowser(bench: PageBench): (settings: Settings) => Promise<Report> {
  return async ({ tiny }) => {
    const server = await startMazemates()
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ARGS })
    const report = await bench(browser, server.url, tiny)
    await browser.close()
    await server.stop()
    return report
  }
}
