import { existsSync, readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import which from 'which'
import { node, run, say } from './process.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

/** The Chromium in CHROMIUM_PATH, else one on PATH, else Playwright's own if it has been downloaded. */
export function findBrowser() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  return (
    [...NAMES, chromium.executablePath()].map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined
  )
}

/** Ubuntu has apt too, but its Chromium is only a pointer to a snap. */
function canInstallDebianPackage() {
  return process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true }) && !isUbuntu()
}

function isUbuntu() {
  return existsSync('/etc/os-release') && /ubuntu/i.test(readFileSync('/etc/os-release', 'utf8'))
}

async function installBrowser() {
  if (canInstallDebianPackage()) {
    say("No Chromium found. Installing Debian's package (apt-get install chromium).")
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    await run('apt-get', ['update'], { env })
    await run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'], { env })
  } else {
    say("No Chromium found. Downloading Playwright's. To use your own instead, set CHROMIUM_PATH.")
    const libraries = process.getuid?.() === 0 ? ['--with-deps'] : []
    await node(['node_modules/@playwright/test/cli.js', 'install', ...libraries, '--no-shell', 'chromium'])
  }
}

export async function ensureBrowser() {
  if (!findBrowser()) await installBrowser()
  const browser = findBrowser()
  if (!browser || !existsSync(browser)) {
    say(`There is no browser at ${browser}. Set CHROMIUM_PATH to the full path of Chromium or Chrome.`)
    process.exit(1)
  }
  say(`Testing in ${browser}`)
}
