import { expect, test } from 'vitest'
import { CellColors } from './cell-colors.ts'

const BLACK = 0xff000000
const WHITE = 0xffffffff
const RED = 0xff0000ff
const HALF_RED = 0x800000ff

const layer = (values, ...colors) => ({
  values: values instanceof Uint8Array ? values : Uint8Array.from(values),
  colors: Uint32Array.from({ length: 256 }, (_, value) => colors[value] ?? 0),
})

function paint(width, layers, shrink = 1) {
  const height = layers[0].values.length / width
  const colors = new CellColors({ width, height })
  colors.setLayers(layers)
  const pixels = new Uint32Array(Math.ceil(width / shrink) * Math.ceil(height / shrink))
  colors.paint(colors.tiles[0], shrink, pixels)
  return [...pixels]
}

function tilesChangedBy(change) {
  const colors = new CellColors({ width: 600, height: 300 })
  const maze = layer(new Uint8Array(600 * 300), BLACK, WHITE)
  colors.setLayers([maze])
  const before = colors.versions.slice()
  change(colors, maze)
  return colors.tiles.filter((_, at) => colors.versions[at] !== before[at])
}

test('an overlay covers, tints or leaves each cell', () => {
  const pixels = paint(3, [layer([1, 1, 1], BLACK, WHITE), layer([0, 1, 2], 0, RED, HALF_RED)])
  expect(pixels).toEqual([WHITE, RED, 0xff7f7fff])
})

test('far out, stripes blend to one grey, and a ragged edge keeps its own colour', () => {
  const stripes = [0, 1, 1, 0, 1]
  const pixels = paint(5, [layer([...stripes, ...stripes, ...stripes], BLACK, WHITE)], 2)
  expect(pixels).toEqual([0xffb4b4b4, 0xffb4b4b4, WHITE, 0xffb4b4b4, 0xffb4b4b4, WHITE])
})

test.each([
  ['found by comparing', (colors, maze) => colors.setLayers([maze])],
  ['named by the caller', (colors) => colors.touch([299 * 600 + 599])],
])('a changed cell, %s, changes only its tile', (_, tell) => {
  const changed = tilesChangedBy((colors, maze) => {
    maze.values[299 * 600 + 599] = 1
    tell(colors, maze)
  })
  expect(changed).toEqual([{ x: 512, y: 256, width: 88, height: 44 }])
})

test('a cell that is named but is as it was changes no tile', () => {
  expect(tilesChangedBy((colors) => colors.touch([0, 299 * 600 + 599]))).toEqual([])
})

test('a copy of the same cells changes no tile, and a new colour changes all', () => {
  expect(tilesChangedBy((colors, maze) => colors.setLayers([layer(maze.values.slice(), BLACK, WHITE)]))).toEqual([])
  expect(tilesChangedBy((colors, maze) => colors.setLayers([layer(maze.values, RED, WHITE)]))).toHaveLength(6)
})
