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
  /** A fixture of its own, so that it is ended even if the run is interrupted while the browser starts. */
  browserProcess: BrowserProcess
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

  browserProcess: async ({ gateway: _outlivesTheBrowser }, use) => {
    const browser = new BrowserProcess()
    await use(browser)
    await browser.dispose()
  },

  window: async ({ browserName, browserProcess, gateway }, use, testInfo) => {
    const driver = await browserProcess.start(browserName, gateway.address)
    await driver.manage().window().setRect({ width: 1280, height: 840 })
    const window = new BrowserWindow(driver, browserProcess)
    await use(window)
    if (testInfo.status === testInfo.expectedStatus) return
    await testInfo.attach('browser output', { body: browserProcess.output })
    await writeFile(testInfo.outputPath('failed.png'), await window.screenshot())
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
