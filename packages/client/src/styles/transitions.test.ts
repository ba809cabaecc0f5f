import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const SOURCE = join(import.meta.dirname, '..')

test('every transition names a property that some rule sets', () => {
  const rules = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(join(SOURCE, name), 'utf8').replace(/^@keyframes[\s\S]*?^}/gm, ''))
    .join('')
  const named = Array.from(rules.matchAll(/(?<=transition:[^;]*)([a-z-]+) [\d.]+s/g), ([, property]) => property)
  expect(named).toContain('transform')
  expect(named.filter((property) => !rules.includes(` ${property}:`))).toEqual([])
})
