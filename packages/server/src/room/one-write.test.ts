import { COMMANDS } from '@mazemates/protocol/commands'
import { QUERIES } from '@mazemates/protocol/messages'
import { expect, test } from 'vitest'
import { KEEP_EVERY_MS } from '../building/history.ts'
import { NoAnswer } from '../store/database.ts'
import { sampleMessages } from '../testing/sample-messages.ts'
import { simulation } from '../testing/simulation.ts'

/** A room in which most commands have something to do, and an edit is due to keep a version. */
async function busyRoom(name: string) {
  const sim = await simulation()
  const [host, friend] = [await sim.host('S..G'), await sim.join('play')]
  await sim.clock.during(host.send('save-version', { name: 'First' }))
  await sim.clock.during(host.edit({ tool: 'goal', cells: [{ x: 2, y: 0 }] }))
  await sim.clock.during(host.solve({ playing: false }))
  if (/guess|reveal|question/.test(name)) await sim.clock.during(host.watch.ask())
  await sim.clock.advance(KEEP_EVERY_MS)
  const { versions } = await sim.clock.during(host.send('list-versions', {}))
  const ids = { playback: host.watch.playback.id, question: host.watch.question?.id, version: versions[0].id }
  const input = { ...sampleMessages(host.state.built.id, friend.me.id)[name][1], ...ids }
  return { sim, host, input }
}

test.each(Object.keys(COMMANDS))('%s changes nothing before its write, and makes one at most', async (name) => {
  const { sim, host, input } = await busyRoom(name)
  const room = await sim.room()
  const memory = () => structuredClone([room.state, room.records, room.access])
  const before = memory()
  const atWrites: unknown[] = []
  const { write } = sim.store.database
  sim.store.database.write = (...args) => {
    atWrites.push(memory())
    return write(...args)
  }
  await sim.clock.during(host.send(name, input))
  expect(atWrites).toEqual(QUERIES.has(name) ? [] : [before].slice(0, atWrites.length))
  if (QUERIES.has(name)) expect(memory()).toEqual(before)
})

test('a version whose write got no answer is saved once, even as the last that the room has space for', async () => {
  const sim = await simulation()
  const host = await sim.host('S.G')
  const save = (name: string) => host.send('save-version', { name })
  for (let count = 1; count < 20; count++) await sim.clock.during(save(`v${count}`))
  const { write } = sim.store.database
  sim.store.database.write = async (...args) => {
    sim.store.database.write = write
    await write(...args)
    throw new NoAnswer('The connection was lost.')
  }
  const saved = save('last')
  await sim.clock.advance(100)
  await sim.restart()
  expect(await sim.clock.during(saved)).toEqual({ ok: true })
  const { versions } = await sim.clock.during(host.send('list-versions', {}))
  expect(versions.filter(({ label }) => label === 'last')).toHaveLength(1)
})
