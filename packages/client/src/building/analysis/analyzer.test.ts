import { parseText } from '@mazemates/model/formats/text'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, test } from 'vitest'
import { Analyzer } from './analyzer.ts'

const NO_EDIT = { opened: [], closed: [] }

function analyzerOf(...rows) {
  const analyzer = new Analyzer()
  analyzer.load(packPuzzle(parseText(rows.join('\n'))))
  return analyzer
}

test('edits add up on its own maze', () => {
  const analyzer = analyzerOf('S#.#G')
  expect(analyzer.inspect({ opened: [1], closed: [] }, 'none', null).steps).toBeNull()
  expect(analyzer.inspect({ opened: [3], closed: [] }, 'none', null).steps).toBe(4)
})

test('distance shades what the start reaches, and pockets all other open cells', () => {
  const analyzer = analyzerOf('S..#.G')
  expect(analyzer.inspect(NO_EDIT, 'distance', null).shading).toEqual({
    values: Uint8Array.of(1, 128, 255, 0, 0, 0),
    most: 2,
  })
  expect(analyzer.inspect(NO_EDIT, 'pockets', null).shading.values).toEqual(Uint8Array.of(0, 0, 0, 0, 1, 1))
})

test('on terrain, distance goes by cost', () => {
  expect(analyzerOf('S.9G').inspect(NO_EDIT, 'distance', null)).toMatchObject({
    hasTerrain: true,
    shading: { values: Uint8Array.of(1, 24, 232, 255), most: 11 },
  })
})

test('the heat map is hottest where most time was lost, and leaves out cells that were filled since', () => {
  const analyzer = analyzerOf('S...G')
  analyzer.loadRuns(packPuzzle(parseText('S...G')), [{ cells: [0, 1, 2, 3, 4], times: [0, 100, 2200, 3300, 3400] }])
  expect(analyzer.inspect(NO_EDIT, 'heat', null).shading).toEqual({
    values: Uint8Array.of(0, 255, 128, 0, 0),
    most: 2000,
  })
  expect(analyzer.inspect({ opened: [], closed: [1] }, 'heat', null).shading.values).toEqual(
    Uint8Array.of(0, 0, 255, 0, 0),
  )
})

test('one long wait does not make the rest of the heat map pale', () => {
  const rows = ['S........G', '.#########', '.#########', '.#########', '.#########']
  const analyzer = analyzerOf(...rows)
  const cells = [0, 10, 20, 30, 40, 30, 20, 10, 0, 1, 2, 3, 2, 1, 2, 3]
  const times = cells.map((_, step) => (step === 0 ? 0 : 60_000 + 1000 * step))
  analyzer.loadRuns(packPuzzle(parseText(rows.join('\n'))), [{ cells, times }])
  const { values, most } = analyzer.inspect(NO_EDIT, 'heat', null).shading
  expect(most).toBe(2000)
  expect([values[0], values[20], values[40]]).toEqual([255, 255, 128])
})

test('in a clean run a short pause is pale, and an uneven step is not shown', () => {
  const analyzer = analyzerOf('S....G')
  analyzer.loadRuns(packPuzzle(parseText('S....G')), [
    { cells: [0, 1, 2, 3, 4, 5], times: [0, 100, 230, 530, 630, 730] },
  ])
  expect(analyzer.inspect(NO_EDIT, 'heat', null).shading).toEqual({
    values: Uint8Array.of(0, 0, 52, 0, 0, 0),
    most: 1000,
  })
})
