import type { Browser, Page } from '@playwright/test'

export type Renderer = 'canvas' | 'webgl'

declare global {
  interface Window {
    /** The milliseconds of each main-thread task over 50. */
    longTasks: number[]
    /** Since navigation began. */
    firstMazeMs?: number
  }
}

/** A new profile, with an empty cache. */
export async function openPage(browser: Browser, renderer: Renderer): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } })
  page.setDefaultTimeout(120_000)
  await page.addInitScript((renderer) => {
    localStorage.setItem('mazemates.renderer', renderer)
    window.longTasks = []
    new PerformanceObserver((list) => {
      window.longTasks.push(...list.getEntries().map(({ duration }) => duration))
    }).observe({ type: 'longtask' })
    new MutationObserver(() => {
      window.firstMazeMs ??= performance.now()
    }).observe(document, { subtree: true, attributeFilter: ['data-camera'] })
  }, renderer)
  return page
}

export async function whenStill(page: Page, renderer: Renderer, side: number): Promise<void> {
  await page.waitForSelector(`.board[data-renderer=${renderer}][data-still=true][data-camera*='"width":${side},']`)
}

export async function framesDrawn(page: Page): Promise<number> {
  return Number(await page.locator('.board').getAttribute('data-frames'))
}

/** Of all the browser's processes, so that it counts rasterising and compositing as well as our script. */
export async function browserCpuMs(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  await session.detach()
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)
}
