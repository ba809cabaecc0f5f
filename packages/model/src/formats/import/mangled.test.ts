import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytesOf, MOVING_AI_SAMPLE, SAMPLES } from '../../testing/files.ts'
import { exportMaze } from '../export/export-maze.ts'
import { parseText } from '../text.ts'
import { importMaze } from './import-maze.ts'

import { ROLES } from './legend.ts'

const RUNS = Number(process.env.MANGLED_FILES ?? 3000)
const FILES = [
  ...[...Object.values(SAMPLES), MOVING_AI_SAMPLE].map(bytesOf),
  ...[
    'W = wall\n5 3\n1 1\n3 1\nWWWWW\nW   W\nWWWWW',
    ' _ _ _\n|_    |\n|_ _|_|',
    '┌─────┐\n├─╴ ╷ │\n└───┴─┘',
    '0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0',
    'D13\nD2A\nD6E',
  ].map(bytesOf),
  ...['txt', 'json', 'csv', 'png'].map((format) => exportMaze(parseText(SAMPLES.ours), format, { title: 'A "maze"' })),
  ...['txt', 'json', 'csv'].map((format) => exportMaze(parseText('S29\n#.4\n83G'), format)),
]

const scrap = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(...'#.%SGP0123,; \t\n\r|+-o"[]{}e9█'), maxLength: 6 }).map(bytesOf),
  fc.tuple(fc.constantFrom(...FILES), fc.nat(60)).map(([file, from]) => file.subarray(from, from + 30)),
)
const splice = fc.record({ at: fc.nat(), cut: fc.oneof(fc.nat(3), fc.nat(80)), scrap })
const position = fc.record({ x: fc.nat(5), y: fc.nat(5) })
const options = fc.record(
  {
    wall: fc.constantFrom(0, 1),
    costs: fc.boolean(),
    legend: fc.dictionary(fc.constantFrom(...'#. S01|W'), fc.constantFrom(...ROLES), { maxKeys: 3 }),
    cellSize: fc.double({ min: 0, max: 300 }),
    start: position,
    goal: position,
  },
  { requiredKeys: [] },
)

test('a mangled file gives a maze or a sentence, and never an exception', { timeout: 0 }, () => {
  const outcomes = new Set()
  const splices = fc.array(splice, { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(fc.constantFrom(...FILES), splices, fc.option(options, { freq: 2 }), (file, changes, chosen) => {
      const bytes = [...file]
      for (const change of changes) bytes.splice(change.at % (bytes.length + 1), change.cut, ...change.scrap)
      const result = importMaze(Uint8Array.from(bytes), chosen ?? {})
      outcomes.add(result.ok ? 'maze' : result.code)
      for (const sentence of result.ok ? result.notes : [result.message]) {
        expect(sentence).toMatch(/^\P{Cc}+\.$/u)
        expect(sentence).not.toMatch(/undefined|\[object/)
      }
    }),
    { numRuns: RUNS },
  )
  expect([...outcomes]).toEqual(expect.arrayContaining(['maze', 'unreadable', 'bad-end', 'which-wall']))
})
