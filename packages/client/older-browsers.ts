// What the build does for older browsers, beyond lowering syntax.

import { createHash } from 'node:crypto'
import type { Plugin as PostcssPlugin } from 'postcss'
import type { Plugin } from 'vite'
import { OLDEST_BROWSERS, TOO_OLD_SENTENCE } from '../../scripts/browsers/oldest.js'

/** Chrome knows `dvh` and `svh` only from 108 on. tokens.css has a variable for each, which is `1vh` before that. */
export const viewportUnits: PostcssPlugin = {
  postcssPlugin: 'viewport-units',
  Declaration(declaration): void {
    if (/^--[ds]vh$/.test(declaration.prop)) return
    declaration.value = declaration.value.replace(/(-?[\d.]+)([ds]vh)\b/g, 'calc($1 * var(--$2))')
  },
}

/**
 * In the JavaScript of 2009, so that any browser can run it. `throwIfAborted` came with exactly our oldest Safari and
 * Chrome, whose many relatives do not say truly which version they are. Firefox had it earlier, and does say.
 */
const GATE = `(function () {
  var firefox = /Firefox\\/(\\d+)/.exec(navigator.userAgent)
  var isOldFirefox = firefox && firefox[1] < ${OLDEST_BROWSERS.find(({ mdn }) => mdn === 'firefox')?.version}
  if (window.AbortSignal && AbortSignal.prototype.throwIfAborted && !isOldFirefox) return
  document.body.innerHTML = ${JSON.stringify(`<main class="no-game"><p>${TOO_OLD_SENTENCE}</p></main>`)}
})()
`

/** Puts one sentence in place of the page in a browser that is too old. The security policy allows no inline script. */
export function browserGate(): Plugin {
  const fileName = `assets/gate-${createHash('sha256').update(GATE).digest('hex').slice(0, 8)}.js`
  return {
    name: 'browser-gate',
    apply: 'build',
    generateBundle(): void {
      this.emitFile({ type: 'asset', fileName, source: GATE })
    },
    // Deferred scripts and modules run in the order of their tags.
    transformIndexHtml: (html) => html.replace('<script', `<script defer src="./${fileName}"></script>\n    <script`),
  }
}
