import { joinRoom } from '@mazemates/sdk/join-room'
import type { Browser, Page } from '@playwright/test'
import { figureBy, interleave } from '../harness/figure.ts'
import { atMost, type Report } from '../harness/report.ts'
import { accepted, createRoom } from '../harness/server.ts'
import { openPage, type Renderer } from './instruments.ts'

interface Visit {
  readonly kilobytes: number
  readonly ms: number
}

/** Counts the whole of every file that was asked for before the maze showed, headers too, and the socket's messages. */
async function visit(page: Page, link: string): Promise<Visit> {
  const files = new Map<string, { askedAt: number; bytes: number }>()
  let socketBytes = 0
  const session = await page.context().newCDPSession(page)
  session.on('Network.requestWillBeSent', ({ requestId, wallTime }) => {
    files.set(requestId, { askedAt: 1000 * wallTime, bytes: 0 })
  })
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    const file = files.get(requestId)
    if (file) file.bytes = encodedDataLength
  })
  session.on('Network.webSocketFrameReceived', ({ response }) => {
    socketBytes += response.payloadData.length
  })
  await session.send('Network.enable')
  await page.goto(link)
  await page.waitForFunction(() => window.firstMazeMs)
  await page.waitForLoadState('networkidle')
  const [origin, ms] = await page.evaluate(() => [performance.timeOrigin, window.firstMazeMs as number])
  await session.detach()
  await page.goto('about:blank')
  const early = [...files.values()].filter(({ askedAt }) => askedAt < origin + ms)
  return { ms, kilobytes: early.reduce((sum, { bytes }) => sum + bytes, socketBytes) / 1000 }
}

export async function benchVisits(browser: Browser, url: string, tiny: boolean): Promise<Report> {
  const renderers: Renderer[] = ['canvas', 'webgl']
  const tabs = tiny ? (['build'] as const) : (['build', 'race', 'watch'] as const)
  const cases = renderers.flatMap((renderer) => tabs.map((tab) => ({ renderer, tab })))
  const samples = await interleave(cases, tiny ? 1 : 3, async ({ renderer, tab }) => {
    const { host: hostLink, play } = await createRoom(url)
    const host = await joinRoom(hostLink)
    await accepted(host.send('set-tab', { tab }))
    const page = await openPage(browser, renderer)
    // Over plain http, browsers ask for Brotli only from this machine. A class gets gzip, which is larger.
    await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' })
    const visits = [await visit(page, play), await visit(page, play)]
    await page.close()
    host.close()
    return visits
  })
  const rows = cases.map(({ renderer, tab }, at) => [
    renderer,
    tab,
    ...[0, 1].flatMap((nth) => [
      figureBy(samples[at], (visits) => visits[nth].kilobytes),
      figureBy(samples[at], (visits) => visits[nth].ms),
    ]),
  ])
  const most = Math.max(...samples.flat().map(([first]) => first.kilobytes))
  const columns = ['', "the host's tab", 'first visit, kB', 'ms', 'second visit, kB', 'ms']
  return {
    tables: [{ title: 'From opening a play link to the first maze, with gzip.', columns, rows }],
    targets: [atMost(250, 'kB before the first maze', most)],
  }
}
