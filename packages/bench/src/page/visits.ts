import type { Browser, Page } from '@playwright/test'
import { figureBy, interleave } from '../harness/figure.ts'
import { atMost, type Report } from '../harness/report.ts'
import { createRoom } from '../harness/server.ts'
import { openPage, type Renderer } from './instruments.ts'

interface Visit {
  readonly kilobytes: number
  readonly ms: number
}

/** Counts the whole of every file that was asked for before the maze showed, headers too, and the socket's messages. */
async function visit(page: Page, link: string): Promise<Visit> {
  let socketBytes = 0
  page.once('websocket', (socket) => {
    socket.on('framereceived', ({ payload }) => {
      socketBytes += Buffer.byteLength(payload)
    })
  })
  await page.goto(link)
  await page.waitForFunction(() => window.firstMazeMs)
  const snapshotBytes = socketBytes
  await page.waitForLoadState('networkidle')
  const { ms, bytes } = await page.evaluate(() => {
    const ms = window.firstMazeMs as number
    const files = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
    const early = files.filter(({ startTime }) => startTime < ms) as PerformanceResourceTiming[]
    return { ms, bytes: early.reduce((sum, { transferSize }) => sum + transferSize, 0) }
  })
  await page.goto('about:blank')
  return { ms, kilobytes: (bytes + snapshotBytes) / 1000 }
}

export async function benchVisits(browser: Browser, url: string, tiny: boolean): Promise<Report> {
  const renderers: Renderer[] = ['canvas', 'webgl']
  const samples = await interleave(renderers, tiny ? 1 : 3, async (renderer) => {
    const { play } = await createRoom(url)
    const page = await openPage(browser, renderer)
    // Over plain http, browsers ask for Brotli only from this machine. A class gets gzip, which is larger.
    await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' })
    const visits = [await visit(page, play), await visit(page, play)]
    await page.close()
    return visits
  })
  const rows = renderers.map((renderer, at) => [
    renderer,
    ...[0, 1].flatMap((nth) => [
      figureBy(samples[at], (visits) => visits[nth].kilobytes),
      figureBy(samples[at], (visits) => visits[nth].ms),
    ]),
  ])
  const most = Math.max(...samples.flat().map(([first]) => first.kilobytes))
  const columns = ['', 'first visit, kB', 'ms', 'second visit, kB', 'ms']
  return {
    tables: [{ title: 'From opening a play link to the first maze, with gzip.', columns, rows }],
    targets: [atMost(250, 'kB before the first maze', most)],
  }
}
