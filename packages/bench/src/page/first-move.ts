import type { Tab } from '@mazemates/protocol/people/seat'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Page } from '@playwright/test'
import { type Figure, figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Target } from '../harness/report.ts'
import { accepted } from '../harness/server.ts'
import type { Rig } from './in-browser.ts'
import { drawnBy, openPage, RENDERERS, type Renderer, slowDown } from './instruments.ts'

/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, and 150 ms added to each request. */
const NETWORK = { offline: false, downloadThroughput: 200_000, uploadThroughput: 93_750, latency: 150 }
const READY = '.race-start-buttons button'
/** The page has this for as long as the arrow keys walk. */
const WALK_KEYS = '[data-testid=surroundings]'

declare global {
  interface Window {
    /** When the first frame after the first key had been drawn. Times count from the opening of the link. */
    firstMove: Promise<number>
  }
}

interface Visit {
  readonly drawnMs: number
  readonly movedMs: number
  /** These two count the files that had arrived by the first drawing. */
  readonly kilobytes: number
  readonly files: number
}

/** Runs in the page, before its own scripts. */
function listenForFirstMove(): void {
  window.firstMove = new Promise((resolve) => {
    const observer = new MutationObserver(() => setTimeout(() => resolve(performance.now())))
    const listen = (): void => observer.observe(document, { subtree: true, attributeFilter: ['data-frames'] })
    addEventListener('keydown', listen, { once: true, capture: true })
  })
}

/** Gives the time. Playwright's own waits would load a large script into the slowed page. */
function whenShown(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) {
      if (performance.now() > 120_000) throw new Error(`The page never showed ${selector}.`)
      await new Promise((resolve) => setTimeout(resolve, 10))
    }
    return performance.now()
  }, selector)
}

export async function benchFirstMove({ browser, url, bareUrl, tiny, slowdown }: Rig): Promise<Report> {
  /** Opens a link in a new profile. `getReady` does what a newcomer must do between the first drawing and a move. */
  async function visit(
    link: string,
    renderer: Renderer,
    getReady?: (page: Page) => Promise<void>,
  ): Promise<[Visit, Page]> {
    const page = await openPage(browser, renderer)
    await page.addInitScript(listenForFirstMove)
    // Over plain http, browsers ask for Brotli only from this machine. A class gets gzip, which is larger.
    await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' })
    const session = await slowDown(page, slowdown)
    const sizes: number[] = []
    session.on('Network.loadingFinished', ({ encodedDataLength }) => sizes.push(encodedDataLength))
    await session.send('Network.enable')
    await session.send('Network.emulateNetworkConditions', NETWORK)

    await page.goto(link, { waitUntil: 'commit' })
    const drawnMs = await whenShown(page, drawnBy(renderer))
    const arrived = { files: sizes.length, kilobytes: sizes.reduce((sum, bytes) => sum + bytes, 0) / 1000 }
    await getReady?.(page)
    await page.keyboard.down('ArrowDown')
    return [{ drawnMs, movedMs: await page.evaluate(() => window.firstMove), ...arrived }, page]
  }

  async function visitRoom(tab: Tab, renderer: Renderer): Promise<Visit> {
    // In a room that is made for a purpose, the way south from the start is open.
    const { links } = await (await fetch(`${url}/api/rooms?purpose=teach`, { method: 'POST' })).json()
    const host = await joinRoom(links.host)
    await accepted(host.send('set-tab', { tab }))
    const [visited, page] = await visit(links.play, renderer, async (page) => {
      if (tab !== 'race') return
      await whenShown(page, READY)
      await page.evaluate((selector) => document.querySelector<HTMLElement>(selector)?.click(), READY)
      await host.until(() => host.state.race.ready.length > 0)
      await accepted(host.race.start({ maze: 'built' }))
      await whenShown(page, WALK_KEYS)
      await host.until(() => host.phase === 'racing')
    })
    await host.until(() => Number(host.state.explorers.get(host.seats[1].id)?.position.y) > 0)
    await page.close()
    host.close()
    return visited
  }

  async function visitBare(renderer: Renderer): Promise<Visit> {
    const [visited, page] = await visit(bareUrl, renderer)
    await page.close()
    return visited
  }

  const rows: (string | Figure)[][] = []
  const targets: Target[] = []
  for (const renderer of tiny ? RENDERERS.slice(0, 1) : RENDERERS) {
    const contenders = ['bare Pixi', 'build', 'watch', 'race'] as const
    const samples = await interleave(contenders, tiny ? 1 : 3, (name) =>
      name === 'bare Pixi' ? visitBare(renderer) : visitRoom(name, renderer),
    )
    const figureFor = (at: number, what: keyof Visit): Figure => figureBy(samples[at], (visit) => visit[what])
    for (const [at, name] of contenders.entries()) {
      const figures = (['files', 'kilobytes', 'drawnMs', 'movedMs'] as const).map((what) => figureFor(at, what))
      rows.push([renderer, name, ...figures])
      if (name === 'bare Pixi') continue
      const way = name === 'race' ? 'race, with Ready and the countdown' : name
      const ratio = ratioOf(figureFor(at, 'movedMs'), figureFor(0, 'movedMs'))
      targets.push(atMost(1.5, `${renderer}: from a link to the first move in ${way}, over bare Pixi`, ratio))
    }
  }
  const title = `A newcomer opens a play link at 1.6 Mbit/s and 150 ms, with gzip, and the CPU slowed ${slowdown} times.`
  const columns = ['', "the host's tab", 'files', 'kB', 'ms to the first drawing', 'ms to the first move']
  return { tables: [{ title, columns, rows }], targets }
}
