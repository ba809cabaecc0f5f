import type { Browser } from '@playwright/test'
import { chromium } from '@playwright/test'
import type { Report, Settings } from '../harness/report.ts'
import { startMazemates } from '../harness/server.ts'
import { serveBare } from './serve-bare.ts'

const ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]

export interface Rig {
  readonly browser: Browser
  readonly url: string
  readonly bareUrl: string
  readonly tiny: boolean
  /** How many times slower the CPU is made, to stand for a cheap phone or a school's laptop. */
  readonly slowdown: number
}

/** Gives a benchmark the built server, the bare Pixi page and a headless Chromium. */
export function inBrowser(bench: (rig: Rig) => Promise<Report>): (settings: Settings) => Promise<Report> {
  return async ({ tiny }) => {
    const server = await startMazemates()
    const bare = await serveBare()
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ARGS })
    const report = await bench({ browser, url: server.url, bareUrl: bare.url, tiny, slowdown: tiny ? 1 : 4 })
    await browser.close()
    bare.stop()
    await server.stop()
    return report
  }
}
