import { expect, test } from 'vitest'
import { Pointers } from './pointers.ts'

function pointersWithLog() {
  const sent = []
  const timers = []
  const after = (_ms, call) => {
    timers.push(call)
    return () => {}
  }
  const pointers = new Pointers({
    clock: { now: () => 0, after },
    send: (message) => sent.push(message) > 0,
    onChange: () => {},
  })
  return { pointers, sent, waitOutThrottle: () => timers.shift()() }
}

const WHOLE = { at: { x: 1, y: 2 }, follows: 0, area: { x: 0, y: 0, width: 2, height: 2 } }

test('a newcomer is sent the whole pointer, once', () => {
  const { pointers, sent, waitOutThrottle } = pointersWithLog()
  pointers.point({ ...WHOLE, stroke: { tool: 'clear', cells: [4, 5] } })
  pointers.sendAgain()
  waitOutThrottle()
  waitOutThrottle()
  const message = { ...WHOLE, stroke: { tool: 'clear', keep: 0, add: [4, 5] } }
  expect(sent).toEqual([message, message])
})

test('what is cleared just as someone joins is still cleared for everyone else', () => {
  const { pointers, sent, waitOutThrottle } = pointersWithLog()
  pointers.point(WHOLE)
  pointers.point({ at: null })
  pointers.sendAgain()
  pointers.point({ follows: null, area: null })
  waitOutThrottle()
  expect(sent.at(-1)).toEqual({ at: null, follows: null, area: null })
})

test('someone who points at nothing sends a newcomer nothing', () => {
  const { pointers, sent } = pointersWithLog()
  pointers.sendAgain()
  expect(sent).toEqual([])
})
