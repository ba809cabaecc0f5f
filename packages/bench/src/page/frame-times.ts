import type { Page } from '@playwright/test'
import { type Figure, figureBy, percentile, ratioOf } from '../harness/figure.ts'
import { slowDown } from './instruments.ts'

/** In milliseconds. */
export interface FrameTimes {
  /** These three are of the time from one drawn frame to the next. */
  readonly mean: number
  readonly median: number
  readonly p95: number
  /** For each frame, how long the main thread was busy with anything at all. */
  readonly work: number
}

/** Runs in the page. Listens to its first board for this long, and at least until that has drawn two frames. */
function listenToFrames(ms: number): Promise<number[]> {
  const times: number[] = []
  return new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      times.push(performance.now())
      if (times[times.length - 1] - times[0] < ms) return
      observer.disconnect()
      resolve(times)
    })
    observer.observe(document.querySelector('[data-frames]') as Element, { attributeFilter: ['data-frames'] })
    setTimeout(() => reject(new Error('The page has stopped drawing.')), 120_000)
  })
}

/** Times the frames that a page draws while something moves in it. */
export async function timeFrames(page: Page, slowdown: number, ms: number): Promise<FrameTimes> {
  const session = await slowDown(page, slowdown)
  await session.send('Performance.enable')
  async function readClocks(): Promise<Record<string, number>> {
    const { metrics } = await session.send('Performance.getMetrics')
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]))
  }
  const before = await readClocks()
  const times = await page.evaluate(listenToFrames, ms)
  const after = await readClocks()
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await session.detach()
  const gaps = times.slice(1).map((time, at) => time - times[at])
  const mean = (times[gaps.length] - times[0]) / gaps.length
  const busyShare = (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp)
  return { mean, median: percentile(gaps, 0.5), p95: percentile(gaps, 0.95), work: busyShare * mean }
}

export const FRAME_COLUMNS = ['mean ms between frames', 'median', 'p95', 'main thread, ms a frame']

export function frameFigures(samples: readonly FrameTimes[]): Figure[] {
  return (['mean', 'median', 'p95', 'work'] as const).map((name) => figureBy(samples, (sample) => sample[name]))
}

/** By the mean, since the median stays at the screen's own pace until half of the frames are late. */
export function frameRatio(ours: readonly FrameTimes[], bare: readonly FrameTimes[]): Figure {
  return ratioOf(frameFigures(ours)[0], frameFigures(bare)[0])
}
