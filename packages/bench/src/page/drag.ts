import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { Position } from '@mazemates/model/position'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Page } from '@playwright/test'
import { type Figure, interleave } from '../harness/figure.ts'
import { atMost, type Report, type Target } from '../harness/report.ts'
import { accepted, createRoom } from '../harness/server.ts'
import { FRAME_COLUMNS, type FrameTimes, frameFigures, frameRatio, timeFrames } from './frame-times.ts'
import type { Rig } from './in-browser.ts'
import { drawnBy, openPage, RENDERERS, type Renderer } from './instruments.ts'

const SEARCHES = ['bfs', 'dijkstra', 'astar', 'greedy'] as const
/** A common mouse reports this often, whether or not the page keeps up. */
const MOUSE_MS = 8
/** Reports beyond this many that the page has not yet heard are left out, or a slow machine would never catch up. */
const MOST_UNHEARD = 16

/** Where the goal is at each report of the mouse. It goes round the quarter that is furthest from the start. */
function goalAt(side: number, report: number): Position {
  const reach = Math.floor(side / 5)
  const middle = side - 2 - reach
  const angle = report / reach
  return { x: middle + Math.round(reach * Math.cos(angle)), y: middle + Math.round(reach * Math.sin(angle)) }
}

/** Gives the place in the page of each cell of its first board. */
async function locateCells(page: Page): Promise<(cell: Position) => [number, number]> {
  const { x, y, left, top, scale } = await page
    .locator('.board')
    .first()
    .evaluate((board) => ({ ...board.getBoundingClientRect().toJSON(), ...JSON.parse(`${board.dataset.camera}`) }))
  return (cell) => [x + left + (cell.x + 0.5) * scale, y + top + (cell.y + 0.5) * scale]
}

export async function benchDrag({ browser, url, bareUrl, tiny, slowdown }: Rig): Promise<Report> {
  const [side, turns, watchMs] = tiny ? [20, 1, 200] : [100, 3, 1500]
  const slowdowns = [...new Set([1, slowdown])]

  async function drag(page: Page, pointOf: (cell: Position) => [number, number]): Promise<FrameTimes[]> {
    await page.mouse.move(...pointOf(goalAt(side, 0)))
    await page.mouse.down()
    const unheard = new Set<Promise<unknown>>()
    let reports = 0
    const mouse = setInterval(() => {
      if (unheard.size === MOST_UNHEARD) return
      const report: Promise<unknown> = page.mouse
        .move(...pointOf(goalAt(side, ++reports)))
        .then(() => unheard.delete(report))
      unheard.add(report)
    }, MOUSE_MS)
    await sleep(watchMs / 3)
    const samples: FrameTimes[] = []
    for (const rate of slowdowns) samples.push(await timeFrames(page, rate, watchMs))
    clearInterval(mouse)
    await Promise.all(unheard)
    await page.mouse.move(...pointOf(goalAt(side, side / 2)))
    await page.mouse.up()
    return samples
  }

  async function dragGoal(page: Page, renderer: Renderer): Promise<FrameTimes[]> {
    const links = await createRoom(url)
    const host = await joinRoom(links.host)
    await accepted(host.randomize({ generator: 'field', width: side, height: side, seed: 8, terrain: true }))
    for (const [tool, cell] of [
      ['explorer', { x: 1, y: 1 }],
      ['goal', goalAt(side, 0)],
    ] as const) {
      await accepted(host.edit({ tool: 'clear', cells: [cell] }))
      await accepted(host.edit({ tool, cells: [cell] }))
    }
    await accepted(host.watch.compare({ searches: [...SEARCHES], playing: false }))
    await page.goto(links.host)
    await page.getByRole('button', { name: 'Take over' }).click()
    await page.getByText('You are leading').waitFor()
    await page.getByRole('button', { name: 'To the end' }).click()
    const boards = page.locator(`${drawnBy(renderer)}[data-still=true]:has([data-mode=stroke])`)
    await boards.nth(SEARCHES.length - 1).waitFor()
    const { version } = host.state.built
    const samples = await drag(page, await locateCells(page))
    await host.until(() => host.state.built.version > version)
    assert(Position.equals(host.puzzle.getGoal() as Position, goalAt(side, side / 2)), 'The goal was not dragged.')
    host.close()
    return samples
  }

  async function dragOverBare(page: Page, renderer: Renderer): Promise<FrameTimes[]> {
    await page.goto(bareUrl)
    await page.waitForSelector(drawnBy(renderer))
    return drag(page, ({ x, y }) => [3 * x, 3 * y])
  }

  const rows: (string | number | Figure)[][] = []
  const targets: Target[] = []
  for (const renderer of tiny ? RENDERERS.slice(0, 1) : RENDERERS) {
    const page = await openPage(browser, renderer)
    const samples = await interleave([dragGoal, dragOverBare], turns, (contender) => contender(page, renderer))
    await page.close()
    for (const [at, rate] of slowdowns.entries()) {
      const [ours, bare] = samples.map((each) => each.map((bySlowdown) => bySlowdown[at]))
      const ratio = frameRatio(ours, bare)
      rows.push([renderer, rate, 'Mazemates', ...frameFigures(ours), ratio])
      rows.push([renderer, rate, 'bare Pixi', ...frameFigures(bare)])
      if (rate === 1) targets.push(atMost(2, `${renderer}: a frame of dragging the goal, over bare Pixi's`, ratio))
    }
  }
  const title = `The goal is dragged over a ${side}x${side} field with terrain, with ${SEARCHES.join(', ')} shown.`
  return { tables: [{ title, columns: ['', 'CPU slowed', '', ...FRAME_COLUMNS, 'over bare Pixi'], rows }], targets }
}
