import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BinaryHeap } from './binary-heap.ts'
import { IllegalStateError } from './container.ts'

test.each([
  ['close together', fc.nat(6)],
  ['with fractions or below zero', fc.constantFrom(-16, 0, 0.25, 0.5, 1, 16, 17, 32)],
  ['far apart', fc.nat(1000)],
])('of priorities %s, the lowest comes out first, and among equals the newest', (_, priority) => {
  fc.assert(
    fc.property(fc.array(fc.option(priority, { freq: 3 }), { size: 'medium' }), (priorities) => {
      const heap = new BinaryHeap()
      const sorted = []
      priorities.forEach((priority, element) => {
        if (priority !== null) {
          heap.add(element, priority)
          sorted.push({ element, priority })
          sorted.sort((a, b) => a.priority - b.priority || b.element - a.element)
        } else if (sorted.length > 0) {
          expect(heap.remove()).toBe(sorted.shift().element)
        }
        expect(heap.size()).toBe(sorted.length)
      })
    }),
  )
})

test('an empty heap refuses to give an element', () => {
  expect(() => new BinaryHeap().remove()).toThrow(IllegalStateError)
})
