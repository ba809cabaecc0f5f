import { parseText } from '@mazemates/model/formats/text'
import { expect, test } from 'vitest'
import { Camera } from './camera.ts'
import { edgeOf } from './edge.ts'
import { EMPTY_SCENE, FOG_PALETTE } from './scene.ts'

const WALLED = '####\n#..#\n####'
const edge = (text, scene = {}) => edgeOf({ ...EMPTY_SCENE, world: 'garden', ...scene }, parseText(text).maze)

test('only a maze whose edge is all wall goes without a hedge round it', () => {
  expect([WALLED, '####\n#...\n####', '####\n#..#\n#.##'].map((text) => edge(text))).toEqual(['own', 'hedge', 'hedge'])
})

test('a maze whose edge may open keeps its hedge, so that the view does not jump', () => {
  expect(edge(WALLED, { editing: true })).toBe('hedge')
  expect(edge(WALLED, { overlays: [{ values: new Uint8Array(12), palette: FOG_PALETTE }] })).toBe('hedge')
})

test('a maze with its own outer wall fills the board, and another leaves room for a hedge', () => {
  const camera = new Camera()
  camera.resize({ width: 380, height: 380 }, 1)
  camera.setMaze({ width: 19, height: 19 })
  camera.surround = 'own'
  expect(camera.projection).toMatchObject({ left: 0, scale: 20 })
  camera.surround = 'hedge'
  expect(camera.projection.left).toBeGreaterThan(0.8 * camera.projection.scale)
})
