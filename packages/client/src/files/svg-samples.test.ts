import { expect, test } from 'vitest'
import { samplesOf } from './svg-samples.ts'

const countsOf = (svg: string, part: string) => [...samplesOf(svg)].map((sample) => sample.split(part).length - 1)

test('a small drawing needs no samples', () => {
  expect(countsOf('<svg><rect width="9"/></svg>', '<rect')).toEqual([])
})

test('samples of many shapes grow fourfold, up to a quarter', () => {
  expect(countsOf(`<svg>${'<rect width="9"/>'.repeat(6400)}</svg>`, '<rect')).toEqual([100, 400, 1600])
})

test('so do samples of one long path', () => {
  expect(countsOf(`<svg><path d="${'M1 2L3 4'.repeat(6400)}" fill="red"/></svg>`, 'L')).toEqual([100, 400, 1600])
})
