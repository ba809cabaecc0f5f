// Supplies `:has()` to Firefox before 121 and Chrome before 105. No other browser loads this file.
// The usual polyfill, css-has-pseudo, queries every element for every rule at each change, which is too slow for a race.

import { options } from 'preact'
import { rewriteHas, withoutCombinator } from './has-rewriting.ts'

const PREFIX = 'data-has-'

/** Each relative selector in the style sheets, and the attribute that marks the elements that have it. */
const attributes = new Map<string, string>()
const copies = new Map<string, CSSStyleSheet>()
let isDue = false

function attributeFor(relative: string): string {
  const attribute = attributes.get(relative) ?? PREFIX + attributes.size
  attributes.set(relative, attribute)
  return attribute
}

function has(element: Element, relative: string): boolean {
  const parent = element.parentElement
  if (!parent) return document.querySelector(`:root ${relative}`) !== null
  if (!/^[+~]/.test(relative)) return element.querySelector(`:scope ${relative}`) !== null
  return parent.querySelector(`:scope > :nth-child(${[...parent.children].indexOf(element) + 1}) ${relative}`) !== null
}

/** Only the ancestors of what is looked for, and their children, can have it. */
function elementsWith(relative: string): Set<Element> {
  const ancestors = new Set<Element>()
  for (const found of document.querySelectorAll(withoutCombinator(relative))) {
    for (let above = found.parentElement; above && !ancestors.has(above); above = above.parentElement) {
      ancestors.add(above)
    }
  }
  const candidates = [...ancestors].flatMap((above) => (/^[+~]/.test(relative) ? [...above.children] : above))
  return new Set(candidates.filter((element) => has(element, relative)))
}

function mark(): void {
  isDue = false
  for (const [relative, attribute] of attributes) {
    const elements = elementsWith(relative)
    for (const element of [...document.querySelectorAll(`[${attribute}]`), ...elements]) {
      element.toggleAttribute(attribute, elements.has(element))
    }
  }
}

function markSoon(): void {
  if (!isDue) queueMicrotask(mark)
  isDue = true
}

/** The browser has dropped the rules with `:has()`, so the text is read again, from the cache. */
async function fill(copy: CSSStyleSheet, address: string): Promise<void> {
  const css = await (await fetch(address)).text()
  // The original still serves the fonts, whose addresses are relative to it.
  // newer-browsers: Safari has `:has()`, and never runs this.
  copy.replaceSync(rewriteHas(css.replace(/@font-face\s*{[^}]*}/g, ''), attributeFor))
  markSoon()
}

/** Lays a copy of every style sheet over the originals, in their order, so that the same rules win. */
function copySheets(): void {
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')) {
    if (copies.has(href)) continue
    // newer-browsers: Safari has `:has()`, and never runs this.
    const copy = new CSSStyleSheet()
    copies.set(href, copy)
    // A sheet that did not arrive is asked for again with the part of the page that needs it.
    fill(copy, href).catch(() => copies.delete(href))
    // newer-browsers: Safari has `:has()`, and never runs this.
    document.adoptedStyleSheets = [...copies.values()]
  }
}

export function supplyHas(): void {
  copySheets()
  new MutationObserver(copySheets).observe(document.head, { childList: true })
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName: name }) => name !== 'style' && !name?.startsWith(PREFIX))) markSoon()
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
  // `:focus` and `:checked` change with no mutation: by a press, or as Preact sets a property.
  for (const type of ['focusin', 'focusout', 'change']) addEventListener(type, markSoon, { capture: true })
  const { diffed } = options
  options.diffed = (node): void => {
    diffed?.(node)
    markSoon()
  }
}
