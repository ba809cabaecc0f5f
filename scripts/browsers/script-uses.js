// Finds what scripts use of the browser. Names are matched with MDN's data, and the compiler says whose they are.

import { SyntaxKind } from 'typescript/ast'
import * as is from 'typescript/ast/is'
import { browsersWithout, entryOf, partsOf, SCRIPT_FEATURES } from './compat-data.js'
import { markupFeatures } from './style-uses.js'

/** @import { Node, SourceFile } from 'typescript/ast' */
/** @import { Checker, Type } from 'typescript/sync' */
/** @import { Use } from './compat-data.js' */

/** @param {string} feature */
const isMissing = (feature) => browsersWithout(feature).length > 0

/** @param {{ path: string }} declaration */
const isInLib = ({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)

/** @type {Map<string, typeof SCRIPT_FEATURES>} */
const BY_NAME = new Map()
for (const entry of SCRIPT_FEATURES) BY_NAME.set(entry.name, [...(BY_NAME.get(entry.name) ?? []), entry])

/** The build lowers all other syntax. A pattern that it cannot lower still throws when it is reached. */
const PATTERN_SYNTAX = new Map([
  [/\(\?<[=!]/, 'javascript.regular_expressions.lookbehind_assertion'],
  [/\(\?(?=[ims-])[ims]*-?[ims]*:/, 'javascript.regular_expressions.modifier'],
  [/\(\?<(\w+)>.*\(\?<\1>/, 'javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups'],
  [/\/[a-z]*v[a-z]*$/, 'javascript.builtins.RegExp.unicodeSets'],
])

/** @param {string} pattern With its slashes and flags. */
function patternFeatures(pattern) {
  const unescaped = pattern.replace(/\\./g, '')
  return [...PATTERN_SYNTAX].filter(([syntax]) => syntax.test(unescaped)).map(([, feature]) => feature)
}

/**
 * What MDN may call the interfaces of a type: its own, and those that it extends. Empty if the type is unknown.
 * @param {Type | undefined} type
 * @param {Checker} checker
 * @returns {string[]}
 */
function interfacesOf(type, checker) {
  if (!type) return []
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((t) => interfacesOf(t, checker))
  const apparent = checker.getApparentType(type) ?? type
  const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : []
  const name = declared.getSymbol()?.name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, '')
  const kin = name && /^(Big)?(Ui|I|Floa)n?t\d+\w*Array$/.test(name) ? ['TypedArray'] : []
  return [...(name ? [name] : []), ...kin, ...bases.flatMap((base) => interfacesOf(base, checker))]
}

/**
 * @param {Node} node A name, where it is used.
 * @param {string} name
 * @param {Node | undefined} object What it is a member of.
 * @param {Checker} checker
 */
function featureNamed(node, name, object, checker) {
  const entries = BY_NAME.get(name) ?? []
  const isGlobal = !object || /^(window|self|globalThis)$/.test(object.getText())
  const candidates = entries.filter(({ owner }) => (isGlobal ? /^(Window)?$/.test(owner) : owner !== ''))
  const isNewerCall = (/** @type {string} */ feature) => callFeatures(feature, node).some(isMissing)
  // Asking the compiler is the slow part.
  if (!candidates.some(({ feature }) => isMissing(feature) || isNewerCall(feature))) return undefined

  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? []
  if (declarations.length > 0 && !declarations.some(isInLib)) return undefined
  if (isGlobal) return candidates[0].feature
  const owners = [object.getText().replace(/.*\./s, ''), ...interfacesOf(checker.getTypeAtLocation(object), checker)]
  const owned = owners.flatMap((owner) => candidates.filter((candidate) => candidate.owner === owner))
  if (owned.length > 0 || declarations.length > 0) return owned[0]?.feature
  // A library's code has few types. There a call counts if the oldest browsers have no such method on anything,
  // unless its name is a single word of a web API, such as `run`, which is far more likely to be the library's own.
  const isCalled = is.isCallExpression(node.parent.parent) && node.parent.parent.expression === node.parent
  const onInstances = candidates.filter(({ feature }) => !feature.endsWith('_static'))
  if (!isCalled || !onInstances.every(({ feature }) => isMissing(feature))) return undefined
  return onInstances.find(({ feature }) => /[A-Z]/.test(name) || feature.startsWith('javascript.'))?.feature
}

/**
 * @param {string} name
 * @param {Node} pattern The `{ name }` that takes it from an object.
 * @param {Checker} checker
 */
function destructured(name, pattern, checker) {
  const missing = (BY_NAME.get(name) ?? []).filter(({ feature }) => isMissing(feature))
  const owners = missing.length > 0 ? interfacesOf(checker.getTypeAtLocation(pattern), checker) : []
  const isBrowsers = () => checker.getTypeAtLocation(pattern).getSymbol()?.declarations.some(isInLib)
  return missing.filter(({ owner }) => owners.includes(owner) && isBrowsers()).map(({ feature }) => feature)
}

/**
 * The features that a call adds: a constructor, and options such as `focusVisible` in `focus({ focusVisible: true })`.
 * @param {string} feature
 * @param {Node} name
 */
function callFeatures(feature, name) {
  const callee = is.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name
  const call = callee.parent
  if (!(is.isCallExpression(call) || is.isNewExpression(call)) || call.expression !== callee) return []
  const called = is.isNewExpression(call) ? `${feature}.${name.getText()}` : feature
  const parts = [called, `${called}.options_parameter`].flatMap((path) => partsOf(path).map((part) => [path, part]))
  const options = [...(call.arguments ?? [])]
    .flatMap(keysOf)
    .flatMap((key) =>
      parts
        .filter(([, part]) => part.endsWith(`_${key}_parameter`) || part === `${key}_option`)
        .map((p) => p.join('.')),
    )
  return is.isNewExpression(call) ? [called, ...options] : options
}

/** @param {Node} node */
function keysOf(node) {
  if (!is.isObjectLiteralExpression(node)) return []
  return node.properties.flatMap((property) =>
    is.isSpreadAssignment(property) ? [] : property.name.getText().replace(/'/g, ''),
  )
}

/** @param {string} key A property of `style`. */
function styleFeature(key) {
  return `css.properties.${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`
}

/**
 * An event counts if the oldest browsers fire it on nothing.
 * @param {string} name
 */
function eventFeatures(name) {
  const features = (BY_NAME.get(`${name}_event`) ?? []).map(({ feature }) => feature)
  return features.every(isMissing) ? features.slice(0, 1) : []
}

/**
 * @param {Node} node
 * @param {Checker} checker
 * @returns {string[]}
 */
function featuresOf(node, checker) {
  const { parent } = node
  if (is.isRegularExpressionLiteral(node)) return patternFeatures(node.text)
  if (is.isCallExpression(node) || is.isNewExpression(node)) {
    const callee = is.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression
    const [first, second] = node.arguments ?? []
    if (!first || !is.isIdentifier(callee)) return []
    const flags = second && is.isStringLiteral(second) ? second.text : ''
    if (callee.text === 'RegExp') return patternFeatures(`/${first.getText()}/${flags}`)
    if (!is.isStringLiteralLikeNode(first)) return []
    if (/^(addEventListener|onWindow)$/.test(callee.text)) return eventFeatures(first.text)
    if (!/^(querySelector(All)?|closest|matches)$/.test(callee.text)) return []
    return [...first.text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`)
  }
  if (is.isJsxOpeningElement(node) || is.isJsxSelfClosingElement(node)) {
    const tag = node.tagName.getText()
    if (!/^[a-z]/.test(tag)) return []
    return markupFeatures(tag)
  }
  if (is.isJsxAttribute(node)) {
    const element = /** @type {import('typescript/ast').JsxOpeningElement} */ (parent.parent)
    const [tag, name] = [element.tagName.getText(), node.name.getText().toLowerCase()]
    if (!/^[a-z]/.test(tag)) return []
    const value = node.initializer && is.isJsxExpression(node.initializer) && node.initializer.expression
    const styled = name === 'style' && value ? keysOf(value) : []
    return [
      ...markupFeatures(tag, name),
      ...(name.startsWith('on') ? eventFeatures(name.slice(2)) : []),
      ...styled.map(styleFeature),
    ]
  }
  if (!is.isIdentifier(node)) return []
  const isMember = is.isPropertyAccessExpression(parent) && parent.name === node
  if (isMember && /\.style$/.test(parent.expression.getText())) return [styleFeature(node.text)]
  if (is.isBindingElement(parent) && is.isObjectBindingPattern(parent.parent)) {
    return (parent.propertyName ?? parent.name) === node ? destructured(node.text, parent.parent, checker) : []
  }
  const isDeclared = 'name' in parent && parent.name === node
  if ((isDeclared && !isMember) || ('propertyName' in parent && parent.propertyName === node)) return []
  const feature = featureNamed(node, node.text, isMember ? parent.expression : undefined, checker)
  return feature ? [feature, ...callFeatures(feature, node)] : []
}

/**
 * @param {SourceFile} file
 * @param {Checker} checker
 */
export function scriptUses(file, checker) {
  /** @type {Use[]} */
  const uses = []
  /** @param {Node} node */
  const visit = (node) => {
    // Types are gone by the time that a browser sees the code.
    if (is.isTypeNode(node) && node.kind !== SyntaxKind.ExpressionWithTypeArguments) return
    for (const feature of featuresOf(node, checker).filter(entryOf)) {
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 })
    }
    node.forEachChild(visit)
  }
  file.forEachChild(visit)
  return uses
}
