import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { scanCode } from '@mazemates/model/testing/paper'
import { expect } from '@playwright/test'
import { decode } from 'fast-png'
import { Key, type WebDriver, type WebElement } from 'selenium-webdriver'
import { type BoardCamera, type Point, photographIn, pointOf, rowsOf } from '../../support/board.ts'
import { findTooWide } from '../../support/room.ts'
import { SITE } from './gateway.ts'
import type { BrowserProcess } from './launch.ts'

const CONTROLS = 'button, a, label, [role=tab], [role=menuitem]'
const ARROWS: Record<string, string> = { N: Key.ARROW_UP, E: Key.ARROW_RIGHT, S: Key.ARROW_DOWN, W: Key.ARROW_LEFT }
const ENLARGED_MODULE = 4
const PATIENTLY = { timeout: 60_000, intervals: [50, 100, 250] }

interface BoardView {
  readonly camera: BoardCamera
  readonly box: DOMRect
  readonly hasHedges: boolean
}

/** Runs in the page. */
function viewOfBoard(board: HTMLElement): BoardView {
  const { camera, hedges } = board.dataset
  return { camera: JSON.parse(camera), box: board.getBoundingClientRect().toJSON(), hasHedges: hedges === 'true' }
}

/** Runs in the page. What is on show, in the top dialog if one is open, and has a name that begins so. */
function findShown(selector: string, name: string): Element[] {
  const within = [...document.querySelectorAll('dialog[open]')].pop() ?? document
  const nameOf = (element: Element): string => (element.getAttribute('aria-label') ?? element.textContent).trim()
  const found = [...within.querySelectorAll(selector)].filter(
    (element) => element.getClientRects().length > 0 && nameOf(element).startsWith(name),
  )
  return found.sort((one, other) => Number(nameOf(other) === name) - Number(nameOf(one) === name))
}

/** What a person does with the page and sees in it. WebDriver waits for nothing, so each method tries until it can. */
export class BrowserWindow {
  constructor(
    readonly driver: WebDriver,
    private readonly files: Pick<BrowserProcess, 'home' | 'downloads'>,
  ) {}

  async open(link: string): Promise<void> {
    await this.driver.get(new URL(link, SITE).href)
  }

  /** At 360 by 740. */
  async openOnPhone(link: string): Promise<void> {
    await this.open(`/phone?${new URLSearchParams({ link })}`)
    await eventually(async () => {
      await this.driver.switchTo().defaultContent()
      await this.driver.switchTo().frame(0)
      expect(await this.driver.executeScript('return document.title')).toContain('Mazemates')
    })
  }

  find(selector: string, name = ''): Promise<WebElement> {
    return eventually(() => this.findNow(selector, name))
  }

  /** Clicks the button, link, tab or menu item whose name begins so. */
  press(name: string): Promise<void> {
    return eventually(async () => {
      const control = await this.findNow(CONTROLS, name)
      expect(await control.getDomAttribute('aria-disabled')).not.toBe('true')
      expect(await control.isEnabled()).toBe(true)
      await control.click()
    })
  }

  /** Replaces the text of the field with this label. */
  async fill(label: string, text: string): Promise<void> {
    const field = await this.driver.executeScript<WebElement>(
      'return arguments[0].control',
      await this.find('label', label),
    )
    await this.driver.executeScript('arguments[0].focus(); arguments[0].select()', field)
    await this.type(text)
  }

  type(keys: string): Promise<void> {
    return this.driver.actions().sendKeys(keys).perform()
  }

  /** Taps the arrow keys, given as letters: "EES". On a busy machine a tap may last long enough to be a hold. */
  tapKeys(ways: string): Promise<void> {
    return this.type([...ways].map((way) => ARROWS[way]).join(''))
  }

  /** The text of all that matches, with each run of white space as one space. */
  async textOf(selector: string): Promise<string> {
    const script = `return (${findShown})(arguments[0], '').map((element) => element.textContent).join(' ')`
    return (await this.driver.executeScript<string>(script, selector)).replace(/\s+/g, ' ')
  }

  expectText(selector: string, text: string | RegExp): Promise<void> {
    return eventually(async () => expect(await this.textOf(selector)).toMatch(text))
  }

  expectGone(selector: string): Promise<void> {
    const count = (): Promise<number> =>
      this.driver.executeScript('return document.querySelectorAll(arguments[0]).length', selector)
    return eventually(async () => expect(await count(), selector).toBe(0))
  }

  expectNoSidewaysScroll(): Promise<void> {
    return eventually(async () => expect(await this.driver.executeScript(findTooWide)).toEqual([]))
  }

  async boxOf(selector: string): Promise<DOMRect> {
    return this.driver.executeScript('return arguments[0].getBoundingClientRect().toJSON()', await this.find(selector))
  }

  /** What the QR code on the screen says. */
  async scanQrCode(): Promise<string | null> {
    const { left, top, width } = await this.boxOf('.qr-code')
    const modules = Number((await (await this.find('.qr-code')).getDomAttribute('viewBox')).split(' ')[2])
    const screen = decode(await this.screenshot())
    // A module is under three pixels wide, which is too few for the reader. So the middle of each is enlarged.
    const side = modules * ENLARGED_MODULE
    const middleAt = (pixel: number): number => ((Math.floor(pixel / ENLARGED_MODULE) + 0.5) * width) / modules
    const data = new Uint8Array(4 * side * side)
    for (let at = 0; at < side * side; at++) {
      const [x, y] = [left + middleAt(at % side), top + middleAt(Math.floor(at / side))].map(Math.floor)
      data.fill(screen.data[(y * screen.width + x) * screen.channels], 4 * at, 4 * at + 4)
    }
    return scanCode({ data, width: side, height: side })
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.driver.takeScreenshot(), 'base64')
  }

  /** Waits until the board has drawn a maze and all that it was given. */
  stillBoard(): Promise<BoardView> {
    return this.board('.board[data-camera][data-still=true]')
  }

  /** By its pixels, as `readBoard` gives them. Something may stand on an `S` or a `G`, and on any cell marked `?`. */
  expectBoard(...rows: string[]): Promise<void> {
    const patterns = rows.map((row) => `^${row.replaceAll('.', '\\.').replaceAll('?', '.').replace(/[SG]/g, '[^#]')}$`)
    return eventually(async () => {
      // The pointer tints the cell under it.
      await this.driver.actions().move({ x: 1, y: 1, duration: 0 }).perform()
      const { camera, box, hasHedges } = await this.stillBoard()
      const drawn = rowsOf(photographIn(await this.screenshot(), camera, box, hasHedges))
      expect(drawn).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)))
    })
  }

  /** What the cells in view are, such as `hedge` and `path`, even on a board that never stands still. */
  async colorsOnBoard(): Promise<string[]> {
    const { camera, box, hasHedges } = await this.board('.board[data-camera]')
    const { colorOf, width, height } = photographIn(await this.screenshot(), camera, box, hasHedges)
    return [
      ...new Set(
        Array.from({ length: width * height }, (_, at) => colorOf({ x: at % width, y: Math.floor(at / width) })),
      ),
    ]
  }

  /** Presses on the first cell, moves to each of the others, and lets go. One cell makes a click. */
  async dragCells([first, ...others]: Point[]): Promise<void> {
    const { camera, box } = await this.stillBoard()
    const to = (cell: Point): Point & { duration: number } => {
      const { x, y } = pointOf(camera, box, cell)
      return { x: Math.round(x), y: Math.round(y), duration: 0 }
    }
    const actions = this.driver.actions().move(to(first)).press()
    for (const cell of others) actions.move(to(cell))
    await actions.release().perform()
  }

  /** Gives a file to the open dialog. */
  async chooseFile(name: string, content: Uint8Array | string): Promise<void> {
    const path = join(this.files.home, name)
    await writeFile(path, content)
    await (await eventually(async () => await this.driver.findElement({ css: 'dialog[open] [type=file]' }))).sendKeys(
      path,
    )
  }

  /** Waits until the browser has saved a file whose name ends so. */
  downloaded(ending: string): Promise<Buffer> {
    return eventually(async () => {
      const names = await readdir(this.files.downloads)
      expect(names.filter((name) => /\.(part|wkdownload)$/.test(name))).toEqual([])
      expect(names).toContainEqual(expect.stringContaining(ending))
      const content = await readFile(join(this.files.downloads, names.find((name) => name.endsWith(ending)) as string))
      expect(content.length).toBeGreaterThan(0)
      return content
    })
  }

  private board(selector: string): Promise<BoardView> {
    return eventually(async () => this.driver.executeScript(viewOfBoard, await this.findNow(selector)))
  }

  private async findNow(selector: string, name = ''): Promise<WebElement> {
    const [found] = await this.driver.executeScript<WebElement[]>(findShown, selector, name)
    if (!found) throw new Error(`The page shows no ${name ? `"${name}" among ` : ''}${selector}`)
    return found
  }
}

/** Tries until nothing is thrown, and fails with the last error. */
export async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  let result: Result
  await expect(async () => {
    result = await attempt()
  }).toPass(PATIENTLY)
  return result
}
