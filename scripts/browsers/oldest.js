import manifest from '../../package.json' with { type: 'json' }

/** What browserslist calls a browser, and what the build, MDN's data and people call it. */
const NAMES = /** @type {const} */ ({
  safari: { target: 'safari', mdn: 'safari', label: 'Safari' },
  ios_saf: { target: 'ios', mdn: 'safari_ios', label: 'iOS' },
  firefox: { target: 'firefox', mdn: 'firefox', label: 'Firefox' },
  chrome: { target: 'chrome', mdn: 'chrome', label: 'Chrome' },
})

/** The oldest browsers that the page supports. `browserslist` in package.json is the one place that states them. */
export const OLDEST_BROWSERS = manifest.browserslist.map((query) => {
  const [name, version] = query.split(' >= ')
  return { ...NAMES[/** @type {keyof typeof NAMES} */ (name)], version }
})

const needed = OLDEST_BROWSERS.map(({ label, version }) => `${label} ${version}`)

export const TOO_OLD_SENTENCE = `This browser is too old for Mazemates, which needs at least ${needed.slice(0, -1).join(', ')} or ${needed.at(-1)}.`
