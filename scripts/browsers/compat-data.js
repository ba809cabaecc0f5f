import { createRequire } from 'node:module'
import { OLDEST_BROWSERS } from './oldest.js'

/** @import { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data' */

/** @type {CompatData} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data')

/**
 * A use of something that a browser may lack.
 * @typedef {object} Use
 * @property {string} feature Its path in MDN's data, such as `api.AbortSignal.timeout_static`.
 * @property {number} line
 * @property {string[]} [spellings] The prefixes and other names under which it is used as well.
 */

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
export function entryOf(feature) {
  /** @type {any} */
  let entry = data
  for (const key of feature.split('.')) entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined
  return entry
}

/** @param {string} feature */
export function partsOf(feature) {
  return Object.keys(entryOf(feature) ?? {}).filter((key) => key !== '__compat')
}

/**
 * @param {string | false | undefined} release A version, "≤" and a version, or "preview".
 * @param {string} version
 */
function isOutBy(release, version) {
  return Boolean(release) && String(release).replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0
}

/**
 * The oldest supported browsers that lack a feature, such as "Safari 15.4". One that has it in part counts as having it.
 * @param {string} feature
 * @param {string[]} [spellings]
 */
export function browsersWithout(feature, spellings = []) {
  const support = entryOf(feature)?.__compat?.support
  if (!support) return []
  return OLDEST_BROWSERS.filter(({ mdn, version }) => {
    /** @param {SimpleSupportStatement} statement */
    const applies = ({ version_added, version_removed, flags, prefix, alternative_name }) => {
      const spelling = prefix ?? alternative_name
      const isOurs = !spelling || spellings.includes(spelling)
      return isOurs && !flags && isOutBy(version_added, version) && !isOutBy(version_removed, version)
    }
    return ![support[mdn] ?? []].flat().some(applies)
  }).map(({ label, version }) => `${label} ${version}`)
}

/** Every global, and every member of one, as scripts spell it. `owner` is empty for a global. */
export const SCRIPT_FEATURES = ['javascript.builtins', 'api'].flatMap((area) =>
  partsOf(area).flatMap((global) => {
    /**
     * @param {string} owner
     * @param {string} path
     * @returns {{ owner: string, name: string, feature: string }[]}
     */
    const membersOf = (owner, path) =>
      partsOf(path).flatMap((key) => {
        const feature = `${path}.${key}`
        const member = { owner, name: key.replace(/_static$/, ''), feature }
        if (key === owner || !/^[A-Za-z0-9]+(_static|_event)?$/.test(key)) return []
        return owner === 'Intl' ? [member, ...membersOf(key, feature)] : [member]
      })
    return [{ owner: '', name: global, feature: `${area}.${global}` }, ...membersOf(global, `${area}.${global}`)]
  }),
)
