import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'
import { bundleOf, Child } from '../harness/child.ts'
import { type Figure, figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Target } from '../harness/report.ts'
import type { Crowd } from './crowd.child.ts'
import { browserCpuMs, framesDrawn, openPage, type Renderer, whenStill } from './instruments.ts'

interface Scene {
  readonly side: number
  readonly crowd: Child<Crowd>
  readonly page: Page
}

export async function benchFrames(browser: Browser, url: string, tiny: boolean): Promise<Report> {
  const [sides, explorers, watchMs] = tiny ? [[20, 128], 3, 300] : [[20, 2048], 100, 1500]
  const crowds = sides.map((side) => new Child<Crowd>(bundleOf('crowd.child'), [url, `${side}`, `${explorers}`]))

  async function watch({ side, crowd, page }: Scene, renderer: Renderer): Promise<{ cpuMs: number; fps: number }> {
    await crowd.call('start')
    await sleep(200)
    const [frames, cpuMs, began] = [await framesDrawn(page), await browserCpuMs(browser), performance.now()]
    await sleep(watchMs)
    const drawn = (await framesDrawn(page)) - frames
    const fps = (1000 * drawn) / (performance.now() - began)
    const sample = { cpuMs: ((await browserCpuMs(browser)) - cpuMs) / drawn, fps }
    await crowd.call('stop')
    await whenStill(page, renderer, side)
    return sample
  }

  const rows: (string | number | Figure)[][] = []
  const targets: Target[] = []
  for (const renderer of ['canvas', 'webgl'] as const) {
    const scenes: Scene[] = []
    for (const [at, side] of sides.entries()) {
      const page = await openPage(browser, renderer)
      await page.goto(await crowds[at].call('link'))
      await whenStill(page, renderer, side)
      scenes.push({ side, crowd: crowds[at], page })
    }
    const measure = (scene: Scene): ReturnType<typeof watch> => watch(scene, renderer)
    await interleave(scenes, 1, measure)
    const samples = await interleave(scenes, tiny ? 1 : 3, measure)

    await sleep(watchMs / 3)
    const countFrames = (): Promise<number[]> => Promise.all(scenes.map(({ page }) => framesDrawn(page)))
    const before = await countFrames()
    await sleep(watchMs)
    const still = (await countFrames()).map((frames, at) => frames - before[at])
    for (const { page } of scenes) await page.close()

    const costs = samples.map((each) => figureBy(each, ({ cpuMs }) => cpuMs))
    for (const [at, side] of sides.entries()) {
      rows.push([renderer, `${side}x${side}`, costs[at], figureBy(samples[at], ({ fps }) => fps), still[at]])
    }
    targets.push(
      atMost(1.5, `${renderer}: a frame at ${sides[1]}, over a frame at ${sides[0]}`, ratioOf(costs[1], costs[0])),
      atMost(0, `${renderer}: frames of a still board`, Math.max(...still)),
    )
  }
  await Promise.all(crowds.map((crowd) => crowd.stop()))
  const columns = ['', '', 'browser CPU ms a frame', 'frames a second', 'frames when still']
  return { tables: [{ title: `A spectator sees the whole maze and ${explorers} explorers.`, columns, rows }], targets }
}
