import type { Browser, CDPSession, Page } from '@playwright/test'

export const RENDERERS = ['canvas', 'webgl'] as const
export type Renderer = (typeof RENDERERS)[number]

declare global {
  interface Window {
    /** The milliseconds of each main-thread task over 50. */
    longTasks: number[]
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
  }, renderer)
  return page
}

/** Slows the page's main thread, until the session sets another rate. */
export async function slowDown(page: Page, rate: number): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate })
  return session
}

/** Matches our board once it has drawn a maze, and the bare page's canvas once it has drawn its sprite. */
export function drawnBy(renderer: Renderer): string {
  return `:is([data-camera], canvas)[data-renderer=${renderer}][data-frames]`
}

export async function whenStill(page: Page, renderer: Renderer, side: number): Promise<void> {
  await page.waitForSelector(`.board[data-renderer=${renderer}][data-still=true][data-camera*='"width":${side},']`)
}

export async function framesDrawn(page: Page): Promise<number> {
  return Number(await page.locator('.board').getAttribute('data-frames'))
}
