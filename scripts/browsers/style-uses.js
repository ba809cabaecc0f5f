// Finds what style sheets and markup use of the browser, by the names that MDN's data gives those things.

import { parse } from 'postcss'
import { entryOf, partsOf } from './compat-data.js'

/** @import { AtRule, Declaration, Node, Rule } from 'postcss' */
/** @import { Use } from './compat-data.js' */

const PREFIX = /^-(webkit|moz)-/

const FUNCTION_FAMILIES = ['', '.color', '.image', '.gradient', '.easing-function', '.basic-shape'].map(
  (family) => `css.types${family}`,
)

/** MDN lists some units by name, and others in the description of their group. */
const UNITS = new Map(
  partsOf('css.types.length').flatMap((part) => {
    const feature = `css.types.length.${part}`
    const described = namesIn(entryOf(feature)?.__compat?.description ?? '', /<code>(\w+)<\/code>/g)
    return [part, ...described].map((unit) => [unit, feature])
  }),
)

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
function namesIn(text, pattern) {
  return [...text.matchAll(pattern)].map(([, name]) => name)
}

/**
 * @param {Declaration} declaration
 * @returns {string[]}
 */
function declarationFeatures({ prop, value, parent }) {
  const bare = value.replace(/"[^"]*"|'[^']*'|url\([^)]*\)|--[\w-]+|#\w+/g, ' ').toLowerCase()
  const atRule = parent?.type === 'atrule' && /** @type {AtRule} */ (parent).name
  const property =
    atRule === 'font-face' || atRule === 'page' ? `css.at-rules.${atRule}.${prop}` : `css.properties.${prop}`
  return [
    property,
    ...namesIn(bare, /(?<![\w.-])([a-z][\w-]*)/g).map((keyword) => `${property}.${keyword}`),
    ...namesIn(bare, /([a-z][\w-]*)\(/g).flatMap((name) => FUNCTION_FAMILIES.map((family) => `${family}.${name}`)),
    ...namesIn(bare, /\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)\(from /g).map(
      (name) => `css.types.color.${name}.relative_syntax`,
    ),
    ...namesIn(bare, /\d([a-z]+)\b/g).flatMap((unit) => UNITS.get(unit) ?? []),
  ]
}

/** @param {Rule} rule */
function ruleFeatures({ selector, parent }) {
  const bare = selector.replace(/"[^"]*"/g, '')
  return [
    ...namesIn(bare, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`),
    ...namesIn(bare, /:(nth-(?:last-)?child)\([^)]* of /g).map((name) => `css.selectors.${name}.of_syntax`),
    ...(bare.includes('&') || parent?.type === 'rule' ? ['css.selectors.nesting'] : []),
  ]
}

/** @param {AtRule} rule */
function atRuleFeatures({ name, params }) {
  if (name !== 'media') return [`css.at-rules.${name}`]
  return [
    ...namesIn(params, /\((?:min-|max-)?([a-z-]+)/g),
    ...(/[<>=]/.test(params) ? ['range_syntax'] : []),
    ...(/\) or \(/.test(params) ? ['or_syntax'] : []),
  ].map((feature) => `css.at-rules.media.${feature}`)
}

/**
 * A browser that lacks what `@supports` asks for passes over the block.
 * @param {Node | undefined} node
 * @returns {boolean}
 */
function isGuarded(node) {
  if (!node) return false
  const { type, name, params } = /** @type {AtRule} */ (node)
  return (type === 'atrule' && name === 'supports' && !params.startsWith('not')) || isGuarded(node.parent)
}

/**
 * @param {string} css
 * @returns {Use[]}
 */
export function styleUses(css) {
  /** @type {Use[]} */
  const uses = []
  parse(css).walk((node) => {
    if (node.type === 'comment' || isGuarded(node)) return
    const line = node.source?.start?.line ?? 1
    if (node.type === 'decl') {
      const spellings = (node.parent?.nodes ?? []).flatMap((other) =>
        other.type === 'decl' && other.prop.replace(PREFIX, '') === node.prop
          ? (PREFIX.exec(other.prop)?.[0] ?? [])
          : [],
      )
      uses.push(...declarationFeatures(node).map((feature) => ({ feature, line, spellings })))
    } else {
      const features = node.type === 'rule' ? ruleFeatures(node) : atRuleFeatures(node)
      uses.push(...features.map((feature) => ({ feature, line })))
    }
  })
  return uses
}

/**
 * The features that an element, or one of its attributes, stands for.
 * @param {string} tag
 * @param {string} [attribute]
 */
export function markupFeatures(tag, attribute) {
  const language = entryOf(`html.elements.${tag}`) ? 'html' : 'svg'
  const element = `${language}.elements.${tag}`
  return attribute ? [`${element}.${attribute}`, `${language}.global_attributes.${attribute}`] : [element]
}

/**
 * @param {string} markup An HTML or SVG file.
 * @returns {Use[]}
 */
export function markupUses(markup) {
  return [...markup.matchAll(/<([a-z]\w*)([^>]*)>((?:[^<]|<(?![\w/]))*)/g)].flatMap(
    ({ 1: tag, 2: attributes, 3: text, index }) => {
      const line = markup.slice(0, index).split('\n').length
      const names = [undefined, ...namesIn(attributes.replace(/="[^"]*"/g, ''), /([\w-]+)/g)]
      const styles = [...namesIn(attributes, /\bstyle="([^"]*)"/g), ...(tag === 'style' ? [text] : [])]
      return [
        ...names.flatMap((name) => markupFeatures(tag, name)).map((feature) => ({ feature, line })),
        ...styles.flatMap(styleUses).map((use) => ({ ...use, line: line + use.line - 1 })),
      ]
    },
  )
}
