import { expect, test } from 'vitest'
import { rewriteHas } from './has-rewriting.ts'

function rewritten(css: string): { css: string; asked: string[] } {
  const asked: string[] = []
  return { css: rewriteHas(css, (relative) => `m${asked.push(relative)}`), asked }
}

test('each :has() becomes a test for an attribute, with the specificity of what it looked for', () => {
  expect(rewritten('a:has(>.b) c:not(:has(d)){top:0}')).toEqual({
    css: 'a:is(:where([m1]),:not(*):is(.b)) c:not(:is(:where([m2]),:not(*):is(d))){top:0}',
    asked: ['>.b', 'd'],
  })
})

test('a list is cut at its own commas, and not at those in brackets', () => {
  expect(rewritten('a:has(~ .b, > :is(.c, .d):not(.e)) f{}')).toEqual({
    css: 'a:is(:where([m1],[m2]),:not(*):is(.b,:is(.c, .d):not(.e))) f{}',
    asked: ['~ .b', '> :is(.c, .d):not(.e)'],
  })
})

test('a sheet without :has() is left as it is', () => {
  expect(rewritten('.has(a){}')).toEqual({ css: '.has(a){}', asked: [] })
})
