import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { IllegalStateError } from './container.ts'
import { DisjointSets } from './disjoint-sets.ts'
import { ArrayQueue, createQueue, QUEUE_KINDS } from './queue.ts'
import { ArrayStack, createStack, STACK_KINDS } from './stack.ts'

/** A number puts that in, and null takes one out. */
const operations = fc.array(fc.option(fc.nat(), { freq: 3 }), { maxLength: 120, size: 'max' })

const STACK = { create: createStack, put: 'push', take: 'pop', look: 'peek', takeFromArray: 'pop' }
const QUEUE = { create: createQueue, put: 'add', take: 'remove', look: 'element', takeFromArray: 'shift' }

describe.each([...STACK_KINDS.map((kind) => [kind, STACK]), ...QUEUE_KINDS.map((kind) => [kind, QUEUE])])(
  '%s',
  (kind, { create, put, take, look, takeFromArray }) => {
    test('is of the kind asked for, and prints oldest first', () => {
      const container = create(kind)
      for (const element of [1, 2, 3]) container[put](element)
      expect(container.constructor.name).toBe(kind)
      expect(container.toString()).toBe('1 2 3')
    })

    test('throws when it is empty', () => {
      expect(() => create(kind)[take]()).toThrow(IllegalStateError)
      expect(() => create(kind)[look]()).toThrow(IllegalStateError)
    })

    test('acts like a plain array under any operations', () => {
      fc.assert(
        fc.property(operations, (elements) => {
          const container = create(kind)
          const plain = []
          for (const element of elements) {
            if (element !== null) {
              container[put](element)
              plain.push(element)
            } else if (plain.length > 0) {
              const next = plain[takeFromArray]()
              expect([container[look](), container[take]()]).toEqual([next, next])
            }
            expect(container.size()).toBe(plain.length)
          }
          expect(container.toArray()).toEqual(plain)
        }),
      )
    })
  },
)

test.each([
  [new ArrayStack(), 'push'],
  [new ArrayQueue(), 'add'],
])('an array doubles only when it is full (%#)', (container, put) => {
  const capacities = Array.from({ length: 17 }, (_, element) => {
    container[put](element)
    return container.capacity()
  })
  expect(capacities).toEqual([...Array(8).fill(8), ...Array(8).fill(16), 32])
})

test('disjoint sets merge once', () => {
  const sets = new DisjointSets(5)
  expect([sets.union(0, 1), sets.union(2, 3), sets.union(1, 3), sets.union(0, 2)]).toEqual([true, true, true, false])
  expect(sets.find(4)).not.toBe(sets.find(0))
})
