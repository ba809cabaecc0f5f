import { parseText, toText } from '@mazemates/model/formats/text'
import { COMMANDS } from '@mazemates/protocol/commands'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { sampleMessages } from '../testing/sample-messages.ts'
import { simulation } from '../testing/simulation.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

const actingOn = (subject) => Object.keys(COMMANDS).filter((name) => COMMANDS[name].actsOn === subject)

async function twoHosts() {
  const sim = await simulation()
  const [ada, bo] = [await sim.host('S..G'), await sim.join('host')]
  return { sim, ada, bo, wait: (promise) => sim.clock.during(promise) }
}

test('every command that can end a playback names the maze, the round or the playback that it acts on', () => {
  const unnamed = Object.entries(COMMANDS).filter(([, { power, actsOn, schema }]) => {
    return power === 'edit' && !actsOn && !('mazeId' in schema.shape) && !('playback' in schema.shape)
  })
  expect(unnamed).toEqual([])
})

test.each([false, true])('nothing pressed offline lands on a later maze (with a restart: %s)', async (restarts) => {
  const { sim, ada, bo, wait } = await twoHosts()
  bo.line.goOffline()
  const samples = sampleMessages(bo.state.built.id, ada.me.id)
  const names = [...actingOn('maze'), 'edit', 'edit-area', 'start-race']
  const answers = Promise.all(names.map((name) => bo.send(name, samples[name][1])))
  await wait(ada.import(parseText('S.#G')))
  await wait(ada.edit({ tool: 'clear', cells: cells('2,0') }))
  if (restarts) await sim.restart()
  bo.line.online = true
  expect((await wait(answers)).map(({ code }) => code)).toEqual(names.map(() => 'stale'))
  expect([toText(bo.puzzle), bo.phase]).toEqual(['S..G', 'open'])
})

test('nothing pressed offline lands on a later round', async () => {
  const { sim, ada, bo, wait } = await twoHosts()
  await wait(ada.race.start())
  await wait(bo.until(() => bo.phase === 'countdown'))
  bo.line.goOffline()
  const answers = Promise.all([bo.send('call-off-race', {}), bo.race.setReady(), bo.send('clear-points', {})])
  await sim.clock.advance(1000)
  await wait(ada.send('call-off-race', {}))
  await wait(ada.race.start())
  bo.line.online = true
  expect((await wait(answers)).map(({ code }) => code)).toEqual(['stale', 'stale', 'stale'])
  expect(bo.phase).toBe('countdown')
})

test("a sender's own earlier commands count as seen", async () => {
  const { bo, wait } = await twoHosts()
  const answers = [
    bo.reset({ width: 2, height: 1 }),
    bo.send('resize', { width: 3, height: 1 }),
    bo.edit({ tool: 'clear', cells: cells('0,0 1,0') }),
    bo.undo(),
    bo.redo(),
    bo.race.start(),
    bo.send('call-off-race', {}),
  ]
  expect(await wait(Promise.all(answers))).toMatchObject(answers.map(() => ({ ok: true })))
  expect(toText(bo.puzzle)).toBe('..#')
})

test('my own new maze counts as seen after a restart too, but not in my other tab', async () => {
  const server = await testServer()
  const { links, host } = await server.hostRoom('S..G')
  const page = { token: 'a-token-for-one-seat', client: 'one-run-of-a-program' }
  const seen = { maze: host.state.built.id, round: 0 }
  await (await rawClient(links.play, page)).ask('randomize', { n: 1, seen })
  await server.restart()
  expect(await (await rawClient(links.play, page)).ask('reset', { n: 2, seen })).toEqual({ ok: true })
  const otherTab = await rawClient(links.play, { token: page.token })
  expect(await otherTab.ask('reset', { n: 1, seen })).toMatchObject({ code: 'stale' })
})

test("someone else's maze between two of my commands stops the second", async () => {
  const server = await testServer()
  const { links, host } = await server.hostRoom('S..G')
  const pupil = await rawClient(links.play)
  const seen = { maze: host.state.built.id, round: 0 }
  await pupil.ask('randomize', { n: 1, seen })
  await host.until(() => host.state.built.id > seen.maze)
  expect(await host.reset()).toEqual({ ok: true })
  expect(await pupil.ask('randomize', { n: 2, seen })).toMatchObject({ code: 'stale' })
  expect(await pupil.ask('randomize', { n: 3 }), 'a client of 1.0.0 names nothing').toMatchObject({ ok: true })
})

test('a host runs races as usual after the clock has been put back', async () => {
  const { sim, ada, wait } = await twoHosts()
  // As the store has it after a race under a clock that was a year ahead.
  const { state } = await sim.room()
  state.race = { ...state.race, lastStartedAt: sim.clock.now() + 400 * 86_400_000 }
  ada.line.cut()
  await sim.clock.advance(1000)
  const answers = [await wait(ada.race.start())]
  answers.push(await wait(ada.send('call-off-race', {})), await wait(ada.race.setReady()))
  expect(answers).toEqual(Array(3).fill({ ok: true }))
})
