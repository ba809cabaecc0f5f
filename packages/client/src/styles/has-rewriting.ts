/** The text up to the bracket that closes the one just before `start`, cut at its own commas. */
function argumentsFrom(css: string, start: number): string[] {
  const parts = ['']
  for (let at = start, depth = 0; at < css.length && (depth > 0 || css[at] !== ')'); at++) {
    depth += Number(css[at] === '(') - Number(css[at] === ')')
    if (depth === 0 && css[at] === ',') parts.push('')
    else parts[parts.length - 1] += css[at]
  }
  return parts
}

/** What `> a` or `~ a` looks for. */
export function withoutCombinator(relative: string): string {
  return relative.replace(/^[>+~]\s*/, '')
}

/**
 * Replaces each `:has()` by a test for attributes, of the same specificity.
 * @param attributeFor Names the attribute of the elements that have a relative selector, such as `> .button`.
 */
export function rewriteHas(css: string, attributeFor: (relative: string) => string): string {
  const start = css.indexOf(':has(')
  if (start < 0) return css
  const parts = argumentsFrom(css, start + ':has('.length)
  const relatives = parts.map((part) => part.trim())
  const marked = relatives.map((relative) => `[${attributeFor(relative)}]`)
  // The second half matches nothing. It is there for its specificity.
  const selector = `:is(:where(${marked}),:not(*):is(${relatives.map(withoutCombinator)}))`
  return css.slice(0, start) + selector + rewriteHas(css.slice(start + `:has(${parts})`.length), attributeFor)
}
