import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Camera, toCanvas, toMaze } from './camera.ts'

function cameraOn(width, height, canvas = { width: 900, height: 600 }, ratio = 1) {
  const camera = new Camera()
  camera.resize(canvas, ratio)
  camera.setMaze({ width, height })
  return camera
}

const side = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 2048 }))
const pixels = fc.integer({ min: 200, max: 3000 })
const canvas = fc.record({ width: pixels, height: pixels })
const ratio = fc.constantFrom(0.8, 1, 1.25, 1.5, 2, 2.625, 3)

test('any maze fits on any canvas, border and all', () => {
  fc.assert(
    fc.property(side, side, canvas, ratio, (width, height, canvas, ratio) => {
      const { left, top, scale, border } = cameraOn(width, height, canvas, ratio).projection
      expect(Math.min(left, top)).toBeGreaterThanOrEqual(border)
      expect(left + width * scale + border).toBeLessThanOrEqual(canvas.width)
      expect(top + height * scale + border).toBeLessThanOrEqual(canvas.height)
    }),
  )
})

test('a maze of a few pixels a cell still takes most of the board', () => {
  const scales = [200, 290, 400].map((cells) => cameraOn(cells, cells).projection.scale)
  expect(scales).toEqual([2.5, 1.875, 1.375])
})

test('after any pans and zooms, cells lie on whole pixels and the maze is still in view', () => {
  const shift = fc.integer({ min: -5000, max: 5000 })
  const moves = fc.array(fc.tuple(fc.double({ min: 0.2, max: 5, noNaN: true }), shift, shift))
  fc.assert(
    fc.property(side, side, canvas, ratio, moves, (width, height, canvas, ratio, moves) => {
      const camera = cameraOn(width, height, canvas, ratio)
      for (const [factor, dx, dy] of moves) {
        camera.zoomBy(factor)
        camera.panBy(dx, dy)
      }
      const { left, top, scale } = camera.projection
      expect([left, top, scale < 4 ? 0 : scale].every(Number.isInteger)).toBe(true)
      expect(Math.min(camera.view.width, camera.view.height)).toBeGreaterThan(0)
    }),
  )
})

test('zooming keeps the cell under the pointer where it is', () => {
  const camera = cameraOn(90, 60)
  const pointer = { x: 300, y: 200 }
  const held = toMaze(camera.projection, pointer)
  camera.zoomBy(3, pointer)
  const { x, y } = toCanvas(camera.projection, held)
  expect(Math.hypot(x - pointer.x, y - pointer.y)).toBeLessThan(1)
})

test('zooming in on the corner of a maze narrower than the board holds the corner', () => {
  const camera = cameraOn(2048, 2048)
  const pointer = toCanvas(camera.projection, { x: 2040, y: 2040 })
  for (let notch = 0; notch < 20; notch++) camera.zoomBy(1.28, pointer)
  const { x, y } = toMaze(camera.projection, pointer)
  expect(Math.hypot(x - 2040, y - 2040)).toBeLessThan(0.1)
})

test('zooms too small to show add up', () => {
  const camera = cameraOn(200, 200)
  for (let step = 0; step < 70; step++) camera.zoomBy(1.01)
  expect(camera.projection.scale).toBe(5)
})

test('a resize fits the maze again, unless someone has zoomed', () => {
  const [untouched, zoomed] = [cameraOn(20, 20), cameraOn(20, 20)]
  zoomed.zoomBy(2)
  for (const camera of [untouched, zoomed]) camera.resize({ width: 300, height: 300 }, 1)
  expect([untouched.projection.scale, zoomed.projection.scale]).toEqual([13, 55])
})

test('dragging back from far past the edge moves the maze at once', () => {
  const camera = cameraOn(200, 200)
  camera.zoomBy(10)
  camera.panBy(100_000, 0)
  const { left } = camera.projection
  camera.panBy(-10, 0)
  expect(camera.projection.left).toBe(left - 10)
})

test('following enlarges a maze too big to read, and leaves a small one whole', () => {
  const [big, small] = [cameraOn(500, 500), cameraOn(20, 20)]
  for (const camera of [big, small]) {
    camera.setFollowing(true)
    camera.keepInView({ x: 10, y: 19 }, 0.2)
  }
  expect(big.projection.scale).toBe(18)
  expect(big.view.x).toBe(0)
  expect(big.view.y).toBeLessThan(19)
  expect(small.view).toEqual({ x: 0, y: 0, width: 20, height: 20 })
})

test('a phone shows a hard race maze whole, as a laptop does', () => {
  const phone = cameraOn(41, 41, { width: 720, height: 800 }, 2)
  phone.setFollowing(true)
  expect(phone.showsAll).toBe(true)
})

test("a phone given a laptop's view shows all that the laptop does", () => {
  const laptop = cameraOn(200, 200)
  laptop.zoomBy(8, { x: 400, y: 250 })
  const phone = cameraOn(200, 200, { width: 720, height: 1000 }, 2)
  phone.view = laptop.view
  expect(phone.view.x).toBeLessThanOrEqual(laptop.view.x)
  expect(phone.view.x + phone.view.width).toBeGreaterThanOrEqual(laptop.view.x + laptop.view.width)
  expect(phone.view.width).toBeLessThan(laptop.view.width * 1.1)
})
