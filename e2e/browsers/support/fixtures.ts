import { writeFile } from 'node:fs/promises'
import { joinRoom } from '@mazemates/sdk/join-room'
import type { Room } from '@mazemates/sdk/room'
import { test as base, expect } from '../../support/fixtures.ts'
import { Gateway, SITE } from './gateway.ts'
import { BrowserProcess } from './launch.ts'
import { BrowserWindow } from './window.ts'

export { expect }

interface Fixtures {
  gateway: Gateway
  /** A new browser with an empty profile. */
  window: BrowserWindow
  /** Someone without a browser. */
  join(link: string, name: string, token?: string): Promise<Room>
}

export const test = base.extend<Fixtures>({
  serverOptions: { flags: ['--public-url', SITE] },

  gateway: async ({ server, pageFaults }, use) => {
    const gateway = new Gateway(server.port, pageFaults)
    await gateway.start()
    await use(gateway)
    gateway.stop()
  },

  window: async ({ browserName, gateway }, use, testInfo) => {
    const browser = new BrowserProcess()
    try {
      const driver = await browser.start(browserName, gateway.address)
      await driver.manage().window().setRect({ width: 1280, height: 840 })
      const window = new BrowserWindow(driver, browser)
      await use(window)
      if (testInfo.status !== testInfo.expectedStatus) {
        await testInfo.attach('browser output', { body: browser.output })
        await writeFile(testInfo.outputPath('failed.png'), await window.screenshot())
      }
    } finally {
      await browser.dispose()
    }
  },

  join: async ({ server }, use) => {
    const joined: Room[] = []
    await use(async (link, name, token) => {
      const room = await joinRoom(link.replace(SITE, server.url), { name, token, timeoutMs: 30_000 })
      joined.push(room)
      return room
    })
    for (const room of joined) room.close()
  },
})
