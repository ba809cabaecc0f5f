import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { testServer } from '../testing/test-server.ts'
import { listSurface } from './testing/list-surface.ts'

test('the exports with their members, the commands, routes, flags and metrics are those in surface.txt', async () => {
  const promised = readFileSync(new URL('surface.txt', import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
  const actual = listSurface((await testServer()).rooms)
  const missingFrom = (lines: string[]) => (line: string) => !lines.includes(line)
  expect(promised.filter(missingFrom(actual)), 'Programs rely on these, so they must stay').toEqual([])
  expect(
    actual.filter(missingFrom(promised)),
    'Add these to surface.txt to keep them for good, or mark them @internal',
  ).toEqual([])
})
