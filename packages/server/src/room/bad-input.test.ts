import { serialize } from 'node:v8'
import type { Answer } from '@mazemates/protocol/answer'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import { mazeInPlay } from '@mazemates/protocol/state'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sampleMessages } from '../testing/sample-messages.ts'
import { simulation } from '../testing/simulation.ts'
import { join } from './join.ts'

const PAYLOADS = Number(process.env.FUZZ_PAYLOADS ?? 3000)
const PER_ROOM = 250
// Either would end the run by closing the room to its senders.
const NAMES = [...Object.keys(sampleMessages(0, 0)), 'point', '__proto__'].filter(
  (name) => name !== 'delete-room' && name !== 'remove-seat',
)

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 12 }),
  fc.constantFrom(2 ** 53, -(2 ** 31), 1e308, '', 'constructor', '\u202e\ud800', undefined),
  fc.uint8Array({ maxLength: 4 }),
)

const attempt = fc.record({
  sender: fc.nat(2),
  name: fc.constantFrom(...NAMES),
  // Which value of the well-formed payload to replace, counted depth first, if any.
  spoil: fc.option(fc.tuple(fc.nat(9), junk), { freq: 2 }),
  waitMs: fc.constantFrom(10, 10, 100, 1500),
})

function spoiled(payload: unknown, [target, replacement]: [number, unknown]): unknown {
  let place = 0
  const visit = (value: unknown): unknown => {
    if (place++ === target) return replacement
    if (Array.isArray(value)) return value.map(visit)
    if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return value
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner)]))
  }
  return visit(payload)
}

function bytesOf({ state, access }): Buffer {
  return serialize([state, access])
}

test('generated payloads, valid and not, are all answered, and a refusal changes nothing', {
  timeout: PAYLOADS * 60,
}, async () => {
  const counts = { taken: 0, refused: 0 }
  const attempts = fc.noShrink(fc.array(attempt, { minLength: PER_ROOM, maxLength: PER_ROOM }))
  const property = fc.asyncProperty(attempts, async (messages) => {
    const sim = await simulation()
    const observer = await sim.join('play')
    const room = await sim.room()
    const inboxes = []
    // Replacing a link removes those who came by it, and they are answered no more.
    const dismissed = new Set<number>()
    for (const [sender, key] of Object.values(room.access.keys).entries()) {
      const connection = { address: '', send() {}, close: () => dismissed.add(sender) }
      inboxes.push(
        await join(sim.rooms, connection, { protocol: PROTOCOL_VERSION, room: sim.id, key, token: key, client: key }),
      )
    }

    for (const { sender, name, spoil, waitMs } of messages) {
      const { watch } = room.state
      const sample = sampleMessages(mazeInPlay(room.state).id, observer.me.id)[name]?.[1]
      const ids = { playback: watch.playback?.id ?? 1, question: watch.playback?.question?.id ?? 1 }
      const payload = { ...(name === 'point' ? { at: { x: 1, y: 1 } } : sample), ...ids }
      const before = bytesOf(room)
      const outcome: { answer?: Answer; after?: Buffer } = {}
      inboxes[sender]?.receive(name, spoil ? spoiled(payload, spoil) : payload, (answer) => {
        outcome.answer = answer
        outcome.after = bytesOf(room)
      })
      await sim.clock.advance(name === 'move' ? 400 : waitMs)
      if (name !== 'point' && !dismissed.has(sender)) expect(outcome.answer, name).toBeDefined()
      // A move may wait its turn, while the room goes on.
      if (outcome.answer?.ok === false && name !== 'move') expect(outcome.after?.equals(before), name).toBe(true)
      if (outcome.answer) counts[outcome.answer.ok ? 'taken' : 'refused']++
    }
    expect(observer.state.built).toEqual(room.state.built)
    expect(observer.state.seats).toEqual(room.state.seats)
    await sim.restart()
    expect((await sim.room()).state.built).toEqual(room.state.built)
    await sim.close()
  })
  await fc.assert(property, { numRuns: PAYLOADS / PER_ROOM })
  expect(Math.min(counts.taken, counts.refused)).toBeGreaterThan(PAYLOADS / 10)
})

test('generated handshakes are all turned away with a reason', async () => {
  const sim = await simulation()
  const valid = {
    protocol: PROTOCOL_VERSION,
    room: sim.id,
    key: 'wrong',
    token: 't'.repeat(20),
    client: 'c'.repeat(20),
  }
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(valid), 'name', 'color', 'features'),
      junk,
      async (field, value) => {
        const reasons: unknown[] = []
        const connection = {
          address: '',
          send: () => expect.unreachable(),
          close: (reason: unknown) => reasons.push(reason),
        }
        expect(await join(sim.rooms, connection, { ...valid, [field]: value })).toBeNull()
        expect(reasons).toMatchObject([{ ok: false }])
      },
    ),
    { numRuns: 300 },
  )
})
