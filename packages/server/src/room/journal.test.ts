import { blankPuzzle } from '@mazemates/protocol/packed-puzzle'
import { decode, encode } from '@msgpack/msgpack'
import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'
import { firstCheckpoint, readLog } from './journal.ts'

test.each([
  { events: [{ type: 'from-a-later-release' }], entries: [] },
  { events: [], entries: [{ type: 'from-a-later-release' }] },
])('a log with a change that this release does not know is refused, and never opened without it (%#)', (change) => {
  const log = [firstCheckpoint(blankPuzzle({ width: 1, height: 1 }), 'reset', ''), encode(change)]
  expect(() => readLog(log.map((data, seq) => ({ seq, data })))).toThrow(
    expect.objectContaining({
      cause: expect.objectContaining({ message: expect.stringMatching('from-a-later-release') }),
    }),
  )
})

test('a field that only the wire has is not stored', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const { log } = await sim.store.claim(sim.id)
  const { presence, ...stored } = host.me
  expect(presence).toBe('here')
  expect(decode(log[1].data).events).toEqual([{ type: 'seat-added', seat: stored }])
})
