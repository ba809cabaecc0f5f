import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Builder, type WebDriver } from 'selenium-webdriver'
import { waitForServer } from 'selenium-webdriver/http/util.js'
import { findFreePort } from 'selenium-webdriver/net/portprober.js'
import { findProgram } from '../../../scripts/lib/webdriver-programs.js'

const START_TIMEOUT_MS = 60_000

/** A browser with its driver, and a home folder that is thrown away with them. */
export class BrowserProcess {
  readonly home = mkdtempSync(join(tmpdir(), 'mazemates-browser-'))
  readonly downloads = join(this.home, 'Downloads')
  /** All that the programs have printed. */
  output = ''
  private readonly children: ChildProcess[] = []

  /** `proxy` is a host and port, through which all of the browser's traffic goes. */
  async start(browserName: string, proxy: string): Promise<WebDriver> {
    mkdirSync(this.downloads)
    const port = await findFreePort('127.0.0.1')
    const capabilities = await (browserName === 'firefox' ? this.startGeckodriver(port) : this.startWebKitDriver(port))
    const url = `http://127.0.0.1:${port}`
    await waitForServer(url, START_TIMEOUT_MS)
    // Given a running driver, Selenium does not start its Manager, which downloads browsers and sends statistics.
    return new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ ...capabilities, proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy } })
      .build()
  }

  async dispose(): Promise<void> {
    for (const child of this.children.reverse()) {
      if (child.exitCode !== null || child.signalCode !== null) continue
      // The whole group, which holds the browser and its helpers.
      process.kill(-(child.pid as number))
      await once(child, 'exit')
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 })
  }

  private startGeckodriver(port: number): object {
    this.run(findProgram('geckodriver'), ['--port', String(port)])
    const prefs = {
      'browser.download.folderList': 2,
      'browser.download.dir': this.downloads,
      'browser.download.alwaysOpenPanel': false,
      'pdfjs.disabled': true,
      // Headless, it would say that it has no pointer at all. 6 is a fine one that can hover.
      'ui.primaryPointerCapabilities': 6,
      'ui.allPointerCapabilities': 6,
      // geckodriver switches off updates and telemetry. These would look up names without asking the proxy.
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disablePrefetch': true,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.trr.mode': 5,
    }
    return {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: findProgram('firefox'), args: ['-headless'], prefs },
    }
  }

  private async startWebKitDriver(port: number): Promise<object> {
    // WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
    const screen = this.run(findProgram('Xvfb'), ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'])
    const [display] = await once(screen.stdout, 'data')
    writeFileSync(join(this.home, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${this.downloads}"\n`)
    this.run(findProgram('WebKitWebDriver'), [`--port=${port}`], { DISPLAY: `:${display.trim()}`, NO_AT_BRIDGE: '1' })
    return { browserName: 'MiniBrowser' }
  }

  /** The program gets none of the developer's settings, and so no way to their desktop or their profile. */
  private run(program: string, args: string[], settings?: Record<string, string>): ChildProcess {
    const { home } = this
    const env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: home,
      TMPDIR: home,
      XDG_CONFIG_HOME: home,
      ...settings,
    }
    const child = spawn(program, args, { env, detached: true })
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text
      })
    }
    this.children.push(child)
    return child
  }
}
