import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test'
import { type ServerOptions, TestServer } from './server.ts'

export { expect }

const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
}

/** Opens a page in a context of its own, as another person would, and goes to the link if there is one. */
type OpenPage = (link?: string, options?: BrowserContextOptions) => Promise<Page>

interface Fixtures {
  /** Set with `test.use({ serverOptions })`. */
  serverOptions: ServerOptions
  server: TestServer
  /** Uncaught errors and content security policy violations, in any page. One is enough to fail the test. */
  pageFaults: string[]
  openDesktop: OpenPage
  openPhone: OpenPage
}

async function collectFaults(context: BrowserContext, faults: string[]): Promise<void> {
  context.on('weberror', (event) => faults.push(event.error().stack || String(event.error())))
  await context.exposeFunction('reportViolation', (violation: string) => faults.push(violation))
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile, lineNumber }) => {
      const report = Reflect.get(globalThis, 'reportViolation')
      report(`The policy's ${violatedDirective} blocked ${blockedURI} at ${sourceFile}:${lineNumber}`)
    })
  })
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  server: async ({ serverOptions }, use, testInfo) => {
    const server = new TestServer(serverOptions)
    try {
      await server.start()
      await use(server)
    } finally {
      await server.dispose()
    }
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('server output', { body: server.output })
  },

  baseURL: ({ server }, use) => use(server.url),

  pageFaults: async ({ server: _outlivesThePages }, use) => {
    const faults: string[] = []
    await use(faults)
    expect(faults, 'uncaught errors and policy violations in the pages').toEqual([])
  },

  context: async ({ context, pageFaults }, use) => {
    await collectFaults(context, pageFaults)
    await use(context)
  },

  openDesktop: async ({ browser, pageFaults }, use) => {
    const contexts: BrowserContext[] = []
    await use(async (link, options) => {
      const context = await browser.newContext(options)
      contexts.push(context)
      await collectFaults(context, pageFaults)
      const page = await context.newPage()
      if (link) await page.goto(link)
      return page
    })
    await Promise.all(contexts.map((context) => context.close()))
  },

  openPhone: ({ openDesktop }, use) => use((link, options) => openDesktop(link, { ...PHONE, ...options })),
})
