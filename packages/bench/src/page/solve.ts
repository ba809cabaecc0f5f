import { setTimeout as sleep } from 'node:timers/promises'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import type { Page } from '@playwright/test'
import { type Figure, figureBy, interleave } from '../harness/figure.ts'
import { atMost, type Report, type Target } from '../harness/report.ts'
import { accepted, createRoom } from '../harness/server.ts'
import type { Rig } from './in-browser.ts'
import { framesDrawn, openPage, RENDERERS, type Renderer, whenStill } from './instruments.ts'

/** The backtracker's trails are the longest, and so the hardest to draw. */
const SOLVES = [
  { generator: 'perfect', search: 'bfs' },
  { generator: 'backtracker', search: 'dfs' },
] as const
type Solve = (typeof SOLVES)[number]

interface Sample {
  readonly longestMs: number
  readonly fps: number
}

async function whenAtStep(page: Page, step: number): Promise<void> {
  const isShown = (step: string): boolean =>
    document.querySelector('[data-testid=step] b')?.textContent.replace(/\D/g, '') === step
  await page.waitForFunction(isShown, String(step), { polling: 100 })
}

export async function benchSolve({ browser, url, tiny }: Rig): Promise<Report> {
  const [side, playSeconds] = tiny ? [128, 0.5] : [2048, 3]

  /** From before the command, through the opening of the Watch tab, to the last step. */
  async function watch(renderer: Renderer, { generator, search }: Solve): Promise<Sample> {
    const links = await createRoom(url)
    const host: Room = await joinRoom(links.host)
    await accepted(host.randomize({ width: side, height: side, generator, seed: 1 }))
    const page = await openPage(browser, renderer)
    await page.goto(links.play)
    await whenStill(page, renderer, side)
    await page.evaluate(() => window.longTasks.splice(0))

    await accepted(host.solve({ search, playing: false }))
    const { length } = host.watch
    // The page shows a step other than 0 only once it has the recording.
    host.watch.seek(1)
    await whenAtStep(page, 1)
    await whenStill(page, renderer, side)
    const frames = await framesDrawn(page)
    host.watch.setSpeed(Math.ceil(length / playSeconds))
    host.watch.play()
    await sleep(1000 * playSeconds)
    const fps = ((await framesDrawn(page)) - frames) / playSeconds
    await whenAtStep(page, length)
    await whenStill(page, renderer, side)
    const longestMs = Math.max(50, ...(await page.evaluate(() => window.longTasks)))
    await page.close()
    host.close()
    return { longestMs, fps }
  }

  const rows: (string | Figure)[][] = []
  const targets: Target[] = []
  for (const renderer of RENDERERS) {
    const rounds = tiny || renderer === 'webgl' ? 1 : 3
    const samples = await interleave(SOLVES, rounds, (solve) => watch(renderer, solve))
    for (const [at, { generator, search }] of SOLVES.entries()) {
      const longest = figureBy(samples[at], ({ longestMs }) => longestMs)
      rows.push([renderer, `${search} on ${generator}`, longest, figureBy(samples[at], ({ fps }) => fps)])
    }
    const worst = Math.max(...samples.flat().map(({ longestMs }) => longestMs))
    if (renderer === 'canvas') targets.push(atMost(100, 'canvas: ms of the longest task in any solve', worst))
  }
  const title = `A ${side}x${side} solve, played in ${playSeconds} s. The browser reports no task under 50 ms.`
  return { tables: [{ title, columns: ['', '', 'longest task, ms', 'frames a second'], rows }], targets }
}
