import type { Locator, Page } from '@playwright/test'

// These presses carry their own count or time, so a test can wait between the two halves of a double press.

type Point = { x: number; y: number }

const KEYS = {
  Enter: { windowsVirtualKeyCode: 13, text: '\r' },
  PageUp: { windowsVirtualKeyCode: 33 },
  PageDown: { windowsVirtualKeyCode: 34 },
}

export async function middleOf(control: Locator): Promise<Point> {
  await control.click({ trial: true })
  const box = await control.boundingBox()
  if (!box) throw new Error('The control is not on the screen.')
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

/** The second half of a double click, wherever the mouse is. */
export async function clickAgain({ mouse }: Page): Promise<void> {
  await mouse.down({ clickCount: 2 })
  await mouse.up({ clickCount: 2 })
}

export async function tapAt(page: Page, point: Point, ms: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp: ms / 1000 })
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: ms / 1000 + 0.02 })
  await devtools.detach()
}

export async function pressKeyAt(page: Page, key: keyof typeof KEYS, ms: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp'] as const) {
    await devtools.send('Input.dispatchKeyEvent', { type, key, code: key, ...KEYS[key], timestamp: ms / 1000 })
  }
  await devtools.detach()
}
