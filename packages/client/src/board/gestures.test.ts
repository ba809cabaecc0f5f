import { expect, test } from 'vitest'
import { Gestures } from './gestures.ts'

/** A 10x10 maze of 10 px cells, and a log of what the gestures did to it. */
function touchpad(mode) {
  const log = []
  const camera = { x: 0, y: 0, zoom: 1 }
  const note = (name) => (cell) => log.push(cell ? `${name} ${cell.x},${cell.y}` : name)
  const input = {
    mode,
    onStart: note('start'),
    onMove: note('move'),
    onEnd: note('end'),
    onCancel: note('cancel'),
    onTap: note('tap'),
    onSwipe: (direction) => log.push(direction),
  }
  const gestures = new Gestures({
    input: () => input,
    cellAt: ({ x, y }) => ({ x: Math.floor(x / 10), y: Math.floor(y / 10) }),
    inMaze: ({ x, y }) => x >= 0 && y >= 0 && x < 10 && y < 10,
    panBy: (dx, dy) => Object.assign(camera, { x: camera.x + dx, y: camera.y + dy }),
    zoomBy: (factor) => Object.assign(camera, { zoom: camera.zoom * factor }),
  })
  const finger = (x, y, pointerId = 1) => {
    const event = { pointerId } as PointerEvent
    gestures.down(event, { x, y }, false)
    const held = {
      to(x, y) {
        gestures.move(event, { x, y })
        return held
      },
      lift: () => gestures.up(pointerId),
    }
    return held
  }
  return { log, camera, input, gestures, finger }
}

test('a stroke tells of each new cell once', () => {
  const { log, finger } = touchpad('stroke')
  finger(5, 5).to(8, 5).to(15, 5).to(16, 6).to(95, 5).lift()
  expect(log).toEqual(['start 0,0', 'move 1,0', 'move 9,0', 'end'])
})

test('a second finger cancels the stroke and pinches, and the finger left behind draws nothing', () => {
  const { log, camera, finger } = touchpad('stroke')
  const first = finger(20, 20)
  finger(40, 20, 2).to(60, 20).lift()
  first.to(30, 30).lift()
  expect(log).toEqual(['start 2,2', 'cancel'])
  expect(camera.zoom).toBe(2)
})

test('a change of mode cancels a stroke', () => {
  const { log, input, gestures, finger } = touchpad('stroke')
  const held = finger(5, 5)
  input.mode = 'pan'
  gestures.inputChanged()
  held.to(25, 5).lift()
  expect(log).toEqual(['start 0,0', 'cancel'])
})

test('a drag that starts beside the maze pans', () => {
  const { log, camera, finger } = touchpad('stroke')
  finger(120, 5).to(90, 5).lift()
  expect([log, camera.x]).toEqual([[], -30])
})

test('a shaky tap is a tap, and a drag is a pan', () => {
  const { log, camera, finger } = touchpad('tap')
  finger(18, 18).to(22, 21).lift()
  finger(50, 50).to(55, 50).to(80, 50).lift()
  expect([log, camera.x]).toEqual([['tap 1,1'], 30])
})

test('one touch swipes once for each clear turn, and never pans', () => {
  const { log, camera, finger } = touchpad('swipe')
  finger(0, 0).to(30, 2).to(60, 10).to(80, 35).to(82, 70).to(50, 70).lift()
  expect(log).toEqual(['EAST', 'SOUTH', 'WEST'])
  expect(camera).toEqual({ x: 0, y: 0, zoom: 1 })
})
