import { expect, type Locator, type Page } from '@playwright/test'
import { decode } from 'fast-png'
import { THEMES } from '../../packages/client/src/board/theme.ts'
import { DARK, WORLDS } from '../../packages/client/src/board/worlds.ts'

/** A page with one board, or one `.board` among several. */
type Where = Page | Locator

export interface Point {
  x: number
  y: number
}

/** `left`, `top` and `scale` are in device pixels; `width` and `height` in cells. */
export interface BoardCamera {
  left: number
  top: number
  scale: number
  ratio: number
  width: number
  height: number
}

export interface Photograph extends BoardCamera {
  /** Takes device pixels from the maze's corner, and gives a name from the theme, or else hex. */
  colorAt(x: number, y: number): string
  /** The colour at a point of a cell. Without `within`, it is what the cell is, whatever stands on it. */
  colorOf(cell: Point, within?: Point): string
}

/** Where in a cell its colour is read: clear of the grid's lines, and of a trail or a dot in its middle. */
const CORNER: Point = { x: 0.22, y: 0.22 }
const MIDDLE: Point = { x: 0.5, y: 0.5 }
/** A hedge is thinner than its cell. This point is on it, whichever way it runs. */
const HEDGE_TOP: Point = { x: 0.45, y: 0.38 }
/** Points on an open cell's tile. A figure, a trail or a slanting hedge may cover some of them. */
const TILE: Point[] = [0.11, 0.3, 0.7, 0.89].flatMap((y) => [0.11, 0.3, 0.7, 0.89].map((x) => ({ x, y })))
const LETTERS: Record<string, string> = { hedge: '#', path: '.', visited: 'v', waiting: 'w', fog: '~' }

export function boardOf(where: Where): Locator {
  return 'goto' in where ? where.locator('.board') : where
}

/** Call before the page loads. */
export async function forceRenderer(page: Page, renderer: 'webgl' | 'canvas'): Promise<void> {
  await page.addInitScript((name) => localStorage.setItem('mazemates.renderer', name), renderer)
}

/** Waits until the board has drawn a maze and all that it was given. */
export async function whenStill(where: Where): Promise<void> {
  await expect(boardOf(where).and(boardOf(where).page().locator('[data-camera][data-still=true]'))).toBeVisible()
}

export async function boardCamera(where: Where): Promise<BoardCamera> {
  await expect(boardOf(where)).toHaveAttribute('data-camera')
  return JSON.parse((await boardOf(where).getAttribute('data-camera')) as string)
}

/** A point of a cell, its middle unless told, in the page's CSS pixels. */
export async function cellPoint(where: Where, cell: Point, within = MIDDLE): Promise<Point> {
  return pointOf(await boardCamera(where), await cornerOf(where), cell, within)
}

/** `corner` is the board's, in the page's CSS pixels. */
export function pointOf({ left, top, scale, ratio }: BoardCamera, corner: Point, cell: Point, within = MIDDLE): Point {
  return {
    x: corner.x + (left + (cell.x + within.x) * scale) / ratio,
    y: corner.y + (top + (cell.y + within.y) * scale) / ratio,
  }
}

export async function clickCell(where: Where, cell: Point, within = MIDDLE): Promise<void> {
  const { x, y } = await cellPoint(where, cell, within)
  await boardOf(where).page().mouse.click(x, y)
}

/** Presses on the first cell, moves to each of the others in one event, and lets go. */
export async function dragCells(where: Where, cells: Point[]): Promise<void> {
  const { mouse } = boardOf(where).page()
  for (const [at, cell] of cells.entries()) {
    const { x, y } = await cellPoint(where, cell)
    await mouse.move(x, y)
    if (at === 0) await mouse.down()
  }
  await mouse.up()
}

/** The maze as a screenshot shows it. */
export async function photograph(
  where: Where,
  screenshot: () => Promise<Buffer> = () => boardOf(where).page().screenshot(),
): Promise<Photograph> {
  await whenStill(where)
  const camera = await boardCamera(where)
  const corner = await cornerOf(where)
  const png = await screenshot()
  return photographIn(png, camera, corner, (await boardOf(where).getAttribute('data-hedges')) === 'true')
}

export function photographIn(screenshot: Buffer, camera: BoardCamera, corner: Point, hasHedges: boolean): Photograph {
  const { data, width, height, channels } = decode(screenshot)
  const colorAt = (x: number, y: number): string => {
    const column = Math.round(corner.x * camera.ratio) + camera.left + Math.floor(x)
    const row = Math.round(corner.y * camera.ratio) + camera.top + Math.floor(y)
    if (column < 0 || row < 0 || column >= width || row >= height) return 'out of view'
    const at = (row * width + column) * channels
    return nameOf(`#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`)
  }
  const colorOf = (cell: Point, within?: Point): string => {
    if (within) return colorAt((cell.x + within.x) * camera.scale, (cell.y + within.y) * camera.scale)
    if (!hasHedges) return colorOf(cell, CORNER)
    return TILE.some((point) => colorOf(cell, point) === 'path') ? 'path' : colorOf(cell, HEDGE_TOP)
  }
  return { ...camera, colorAt, colorOf }
}

/** Such as `hedge`, `path`, `visited` or `#0a1b2c`. Pass `{ x: 0.5, y: 0.5 }` to read a trail or the goal. */
export async function cellColor(where: Where, cell: Point, within?: Point): Promise<string> {
  return (await photograph(where)).colorOf(cell, within)
}

/** Rows of `#` hedge, `.` path, `v` visited, `w` waiting, `~` fog, and `?` where something covers the cell. */
export async function readBoard(where: Where, within?: Point): Promise<string[]> {
  return rowsOf(await photograph(where), within)
}

export function rowsOf({ colorOf, width, height }: Photograph, within?: Point): string[] {
  const letterAt = (x: number, y: number): string => LETTERS[colorOf({ x, y }, within)] ?? '?'
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letterAt(x, y)).join(''))
}

/** The colours at the corner and the middle of every cell, row by row, for comparing two boards. */
export async function boardPixels(where: Where): Promise<string[]> {
  const { colorOf, width, height } = await photograph(where)
  const colorsAt = (x: number, y: number): string => `${colorOf({ x, y }, CORNER)}/${colorOf({ x, y }, MIDDLE)}`
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colorsAt(x, y)).join(' '))
}

function cornerOf(where: Where): Promise<Point> {
  return boardOf(where).evaluate((board) => {
    const { x, y } = board.getBoundingClientRect()
    return { x, y }
  })
}

/** A world's colours go by the names of the plain ones that they stand for. */
const NAMES = new Map<string, string>([
  ...Object.values(THEMES)
    .flatMap((theme) => Object.entries(theme))
    .map(([name, hex]) => [hex, name] as const),
  ...Object.values(WORLDS).flatMap(({ floor, side, top, highlight }) => [
    [floor, 'path'] as const,
    ...[side, top, highlight].map((hex) => [hex, 'hedge'] as const),
  ]),
  [DARK, 'fog'],
])

function nameOf(hex: string): string {
  return NAMES.get(hex) ?? hex
}
