import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import type { Page } from '@playwright/test'
import { bundleOf, Child } from '../harness/child.ts'
import { type Figure, interleave } from '../harness/figure.ts'
import { atMost, type Report, type Target } from '../harness/report.ts'
import type { Crowd } from './crowd.child.ts'
import { FRAME_COLUMNS, type FrameTimes, frameFigures, frameRatio, timeFrames } from './frame-times.ts'
import type { Rig } from './in-browser.ts'
import { drawnBy, framesDrawn, openPage, RENDERERS } from './instruments.ts'

/** Between them they have all that a board draws in a round: mud, things, bursts and the dark. */
const KINDS: readonly RoundKindName[] = ['dash', 'gems', 'lights-out']
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']
const HOLD_MS = 300

/** Holds each arrow in turn, until `work` is done. */
async function whileSteering<Result>(page: Page, work: Promise<Result>): Promise<Result> {
  const done = work.then(() => true)
  for (let turn = 0; ; turn++) {
    const key = ARROWS[turn % ARROWS.length]
    await page.keyboard.down(key)
    const isDone = await Promise.race([done, sleep(HOLD_MS)])
    await page.keyboard.up(key)
    if (isDone) return work
  }
}

export async function benchFrames({ browser, url, bareUrl, tiny, slowdown }: Rig): Promise<Report> {
  const [racers, turns, watchMs, kinds] = tiny ? [4, 1, 200, KINDS.slice(0, 1)] : [35, 3, 1500, KINDS]
  const rows: (string | Figure)[][] = []
  const targets: Target[] = []
  for (const renderer of RENDERERS) {
    const crowd = new Child<Crowd>(bundleOf('crowd.child'), [url, `${racers - 1}`])
    const link = await crowd.call('link')
    // One tab shows both pages in turn, so that only one of them draws. The crowd runs through the turns of both.
    const page = await openPage(browser, renderer)
    async function open(address: string): Promise<void> {
      if (page.url() !== address) await page.goto(address)
      await page.waitForSelector(drawnBy(renderer))
    }
    async function watch(address: string): Promise<FrameTimes> {
      await open(address)
      if (address === link) await page.waitForSelector('.round.steering[data-phase=racing]')
      await sleep(watchMs / 4)
      return whileSteering(page, timeFrames(page, slowdown, watchMs))
    }

    for (const kind of kinds) {
      await open(link)
      assert.equal(await crowd.call('start', kind), racers)
      const [ours, bare] = await interleave([link, bareUrl], turns, watch)
      rows.push([renderer, kind, ...frameFigures(ours)], [renderer, 'bare Pixi', ...frameFigures(bare)])
      targets.push(atMost(1.25, `${renderer}: a frame of ${kind}, over bare Pixi's`, frameRatio(ours, bare)))
      await crowd.call('standStill')
      // In the others, gems land and lights flash while everyone stands still.
      if (kind === 'dash') {
        await open(link)
        targets.push(atMost(0, `${renderer}: frames drawn while all stand still`, await framesWhenStill(page, watchMs)))
      }
      await crowd.call('callOff')
    }
    await page.close()
    await crowd.stop()
  }
  const title = `A racer's screen in a round of ${racers}, with the CPU slowed ${slowdown} times.`
  return { tables: [{ title, columns: ['', '', ...FRAME_COLUMNS], rows }], targets }
}

async function framesWhenStill(page: Page, ms: number): Promise<number> {
  // The last steps have to arrive, and their tails to fade.
  await sleep(2 * ms)
  const before = await framesDrawn(page)
  await sleep(ms)
  return (await framesDrawn(page)) - before
}
