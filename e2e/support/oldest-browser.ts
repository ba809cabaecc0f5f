import { expect, type Page } from '@playwright/test'
import { browsersWithout, SCRIPT_FEATURES } from '../../scripts/browsers/compat-data.js'

type Feature = (typeof SCRIPT_FEATURES)[number]

/** Runs in a page or a worker. */
function deleteFeatures(features: Feature[]): void {
  const unnamed = { TypedArray: Object.getPrototypeOf(Uint8Array), Window: globalThis }
  const holders = features.map(({ owner, feature }) => {
    const type = owner ? (unnamed[owner] ?? globalThis[owner] ?? Intl[owner]) : globalThis
    const isStatic = feature.endsWith('_static')
    return feature.startsWith('api.') && !isStatic ? [type?.prototype ?? type] : [type, !isStatic && type?.prototype]
  })
  for (const [index, { name }] of features.entries()) {
    for (const holder of holders[index]) if (holder) Reflect.deleteProperty(holder, name)
  }
}

/** The stand-in for `:has()` uses these, and every browser that needs it has them. */
const KEPT = ['replaceSync', 'adoptedStyleSheets']
const MISSING = SCRIPT_FEATURES.filter(
  ({ name, feature }) => !KEPT.includes(name) && browsersWithout(feature).length > 0,
)
const DELETION = `(${deleteFeatures})(${JSON.stringify(MISSING)});`

/** Takes from Chromium, in the page and its workers, `:has()` and all that any of the oldest supported browsers lacks. */
export async function makeOldest(page: Page): Promise<void> {
  await page.addInitScript(`${DELETION} CSS.supports = () => false`)
  await page.route(/\/assets\/(.*worker-.*\.js|.*\.css)$/, async (route) => {
    const response = await route.fetch()
    const text = await response.text()
    if (route.request().url().endsWith('.js')) return route.fulfill({ response, body: DELETION + text })
    const isApplied = route.request().resourceType() === 'stylesheet'
    return route.fulfill({ response, body: isApplied ? text.replaceAll(':has(', ':unknown(') : text })
  })
}

/** Checks that the page's stand-in for `:has()` gives every element the style that the browser's own would. */
export async function expectHasSupplied(page: Page): Promise<void> {
  // A transition would hide a difference.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const differences = async (): Promise<string[]> => {
    const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')]
    const texts = await Promise.all(links.map(async ({ href }) => (await fetch(href)).text()))
    const native = new CSSStyleSheet()
    native.replaceSync(texts.join('').replace(/@font-face{[^}]*}/g, ''))
    const elements = [...document.querySelectorAll('*')]
    const properties = ['display', 'width', 'height', 'color', 'background', 'font', 'order', 'overscroll-behavior']
    const styles = (): string[] =>
      elements.map((element) => properties.map((name) => getComputedStyle(element).getPropertyValue(name)).join())
    const [supplied, copies] = [styles(), [...document.adoptedStyleSheets]]
    document.adoptedStyleSheets = [native]
    const wanted = styles()
    document.adoptedStyleSheets = copies
    return elements.filter((_, at) => supplied[at] !== wanted[at]).map((element) => element.outerHTML.slice(0, 80))
  }
  await expect.poll(() => page.evaluate(differences)).toEqual([])
  await page.emulateMedia({ reducedMotion: null })
}
