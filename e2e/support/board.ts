import { expect, type Locator, type Page } from '@playwright/test'
import { decode } from 'fast-png'
import { THEMES } from '../../packages/client/src/board/theme.ts'

/** A page with one board, or one `.board` among several. */
type Where = Page | Locator

interface Point {
  x: number
  y: number
}

/** `left`, `top` and `scale` are in device pixels; `width` and `height` in cells. */
interface BoardCamera {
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
}

/** Where in a cell its colour is read: clear of the grid's lines, and of a trail or a dot in its middle. */
const CORNER: Point = { x: 0.22, y: 0.22 }
const MIDDLE: Point = { x: 0.5, y: 0.5 }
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
  const { left, top, scale, ratio } = await boardCamera(where)
  const corner = await cornerOf(where)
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
  const { data, width, height, channels } = decode(await screenshot())
  const colorAt = (x: number, y: number): string => {
    const column = Math.round(corner.x * camera.ratio) + camera.left + Math.floor(x)
    const row = Math.round(corner.y * camera.ratio) + camera.top + Math.floor(y)
    if (column < 0 || row < 0 || column >= width || row >= height) return 'out of view'
    const at = (row * width + column) * channels
    return nameOf(`#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`)
  }
  return { ...camera, colorAt }
}

/** Such as `hedge`, `path`, `visited` or `#0a1b2c`. Pass `{ x: 0.5, y: 0.5 }` to read a trail or the goal. */
export async function cellColor(where: Where, cell: Point, within = CORNER): Promise<string> {
  const { colorAt, scale } = await photograph(where)
  return colorAt((cell.x + within.x) * scale, (cell.y + within.y) * scale)
}

/** Rows of `#` hedge, `.` path, `v` visited, `w` waiting, `~` fog, and `?` where something covers the cell. */
export async function readBoard(where: Where, within = CORNER): Promise<string[]> {
  const { colorAt, scale, width, height } = await photograph(where)
  const letterAt = (x: number, y: number): string =>
    LETTERS[colorAt((x + within.x) * scale, (y + within.y) * scale)] ?? '?'
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letterAt(x, y)).join(''))
}

/** The colours at the corner and the middle of every cell, row by row, for comparing two boards. */
export async function boardPixels(where: Where): Promise<string[]> {
  const { colorAt, scale, width, height } = await photograph(where)
  const colorsAt = (x: number, y: number): string =>
    [CORNER, MIDDLE].map((within) => colorAt((x + within.x) * scale, (y + within.y) * scale)).join('/')
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colorsAt(x, y)).join(' '))
}

function cornerOf(where: Where): Promise<Point> {
  return boardOf(where).evaluate((board) => {
    const { x, y } = board.getBoundingClientRect()
    return { x, y }
  })
}

function nameOf(hex: string): string {
  const colors = Object.values(THEMES).flatMap((theme) => Object.entries(theme))
  return colors.find(([, color]) => color === hex)?.[0] ?? hex
}
