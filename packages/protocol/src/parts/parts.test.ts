import { deepStrictEqual } from 'node:assert'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PART_BYTES, type Part } from './part.ts'
import { PartReceiver } from './receiver.ts'
import { PartSender } from './sender.ts'

/** A sender and a receiver, with a wire between them on which parts wait to be acknowledged. */
function pair() {
  const clock = { time: 0, now: () => clock.time, after: () => () => {} }
  const receiver = new PartReceiver()
  const unacknowledged: (() => void)[] = []
  const received: unknown[][] = []
  const sendPart = (part: Part, acknowledged: () => void) => {
    expect(receiver.add(part)).toBe(true)
    unacknowledged.push(acknowledged)
  }
  const sender = new PartSender({ clock, timeoutMs: 10_000, sendPart })
  return {
    sender,
    received,
    send: (args: unknown[]) => sender.send(args, (...own) => received.push(receiver.argsOf(own))),
    /** Acknowledges all that is on the wire, and returns how many parts that brought out. */
    roundTrip(ms: number) {
      clock.time += ms
      for (const acknowledge of unacknowledged.splice(0)) acknowledge()
      return unacknowledged.length
    },
  }
}

test('messages of any size arrive as they were sent, in order', () => {
  const bytes = fc.nat(5 * PART_BYTES).map((length) => Uint8Array.from({ length }, (_, index) => index % 251))
  const text = fc.tuple(fc.string({ unit: 'binary' }), fc.nat(3000)).map(([some, times]) => `${some}\0`.repeat(times))
  const message = fc.array(
    fc.oneof(
      fc.integer(),
      text,
      fc.record({ grid: bytes, layers: fc.array(bytes, { maxLength: 2 }) }, { noNullPrototype: true }),
    ),
    { maxLength: 3 },
  )
  const property = fc.property(fc.array(fc.tuple(message, fc.boolean()), { maxLength: 4 }), (steps) => {
    const { sender, received, send, roundTrip } = pair()
    for (const [args, waits] of steps) {
      send(args)
      if (waits) roundTrip(50)
    }
    while (sender.isBusy) roundTrip(50)
    // `toEqual` is slow on long byte arrays.
    deepStrictEqual(
      received,
      steps.map(([args]) => args),
    )
    expect(sender.waitingBytes).toBe(0)
  })
  fc.assert(property, { numRuns: 50 })
})

test('more parts go at once while they are acknowledged promptly, and fewer when the link slows', () => {
  const { send, roundTrip } = pair()
  send([new Uint8Array(1_000_000)])
  expect([100, 100, 100, 100, 2000, 2000].map(roundTrip)).toEqual([4, 8, 16, 16, 1, 1])
})

test('the small messages that waited behind a big one do not all go at once', () => {
  const { received, send, roundTrip } = pair()
  send([new Uint8Array(3 * PART_BYTES)])
  for (let count = 0; count < 100; count++) send(['x'.repeat(1000)])
  while (received.length < 2) roundTrip(2000)
  expect(received.length).toBeLessThan(10)
})
