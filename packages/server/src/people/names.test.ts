import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { east, run, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { isAllowed } from './names.ts'

const RUDE = 'Sh1t head'

async function classroom() {
  const sim = await simulation()
  const host = await sim.host('S.G')
  const wait = (promise) => sim.clock.during(promise)
  return { sim, host, wait, choose: (room, name) => wait(room.send('set-profile', { name })) }
}

test('a name is kept as text, on one line, without marks that would reorder its neighbours', async () => {
  const { host, wait, choose } = await classroom()
  await wait(host.send('set-profile', { name: ' <i>"Zoë"</i>\n\u202e🦊 ', color: 3 }))
  expect(host.me).toMatchObject({ name: '<i>"Zoë"</i> 🦊', color: 3 })
  expect(await choose(host, ' \u202e ')).toMatchObject({ code: 'malformed' })
  expect(await choose(host, 'x'.repeat(25))).toMatchObject({ code: 'too-big' })
})

test('a name must show, though it may hold invisible characters that join others', async () => {
  const { host, choose } = await classroom()
  for (const name of ['\u3164', '\u200b', '\u2800', '\u115f\u1160', '\uffa0 \u200d', '\u00ad\ufe0f', '\u0301']) {
    expect(await choose(host, name), encodeURIComponent(name)).toMatchObject({ code: 'malformed' })
  }
  for (const name of ['👩\u200d👩\u200d👧', 'علی\u200cرضا', '❤\ufe0f', '李']) {
    await choose(host, name)
    expect(host.me.name).toBe(name)
  }
})

test('a second person with a name gets a number, however they come by it', async () => {
  const { sim, host, wait, choose } = await classroom()
  const [second, third, fourth] = [
    await sim.join('play', { name: 'Ada' }),
    await sim.join('watch'),
    await sim.join('play'),
  ]
  await choose(third, 'a\u200bda')
  await wait(host.send('rename-seat', { seat: fourth.me.id, name: 'Ada' }))
  await choose(host, 'Ada')
  expect([host, second, third, fourth].map(({ me }) => me.name)).toEqual(['Ada', 'Ada 2', 'a\u200bda 3', 'Ada 4'])

  const longest = '🦊'.repeat(LIMITS.nameLength / 2)
  for (const room of [host, second]) await choose(room, longest)
  expect(second.me.name).toBe(`${longest.slice(0, -2)} 2`)
})

test.each([
  ['rename-seat', 'Sam'],
  ['remove-seat', '(removed)'],
])('%s takes a name off the podium, and out of History and both CSVs, for good', async (command, becomes) => {
  const { sim, host, wait } = await classroom()
  const pupil = await sim.join('play', { name: RUDE })
  await wait(pupil.send('resize', { width: 4, height: 1 }))
  await wait(host.solve({ playing: false }))
  await wait(host.watch.ask())
  await wait(pupil.watch.guess({ x: 0, y: 0 }))
  await wait(host.watch.reveal())
  await wait(host.race.start({ maze: 'built' }))
  await wait(Promise.all([run(pupil, east(2)), whenResults(host)]))
  const queries = ['list-versions', 'get-results-csv', 'get-guesses-csv']
  const stored = () => wait(Promise.all(queries.map((name) => host.send(name, {}))))
  const count = (places, name) => places.filter((place) => JSON.stringify(place).includes(name)).length
  expect(count([host.race.standings(), ...(await stored())], RUDE)).toBe(4)

  await wait(host.send(command, { seat: pupil.me.id, name: becomes }))
  expect(host.race.standings()[0].name).toBe(becomes)
  expect(count(await stored(), RUDE)).toBe(0)
  await sim.restart()
  expect(count(await stored(), RUDE)).toBe(0)
  expect(count((await stored()).slice(1), becomes)).toBe(2)
})

test('the word filter refuses a rude name, replaces one that is there or arrives, and leaves ordinary ones', async () => {
  const { sim, host, wait, choose } = await classroom()
  const [rude, polite] = [await sim.join('play', { name: RUDE }), await sim.join('play', { name: 'Cassandra' })]
  await wait(host.send('set-settings', { names: 'filtered' }))
  await sim.restart()
  const late = await sim.join('play', { name: RUDE })
  await sim.clock.advance(1000)
  expect([rude, late].map(({ me }) => me.name)).toEqual([
    expect.stringMatching(/^[A-Z][a-z]+$/),
    expect.stringMatching(/^[A-Z][a-z]+$/),
  ])
  expect(polite.me.name).toBe('Cassandra')
  for (const name of [RUDE, 'f\u200buck', 'ＦＵＣＫ'])
    expect(await choose(polite, name), name).toMatchObject({ code: 'forbidden' })
  for (const name of ['Scunthorpe', 'Hassan', 'Dickens', 'Anushka', 'Annalise', 'Harshit', 'Fukuda', 'Cummings'])
    expect(await choose(polite, name), name).toEqual({ ok: true })
})

test('under "animal names only", everyone but the host is an animal, and may still choose a colour', async () => {
  const { sim, host, wait, choose } = await classroom()
  const [named, animal] = [await sim.join('play', { name: 'Bo' }), await sim.join('play', { name: 'Otter' })]
  await wait(host.send('set-settings', { names: 'animals' }))
  const late = await sim.join('watch', { name: 'Beaver 8008135' })
  expect([host.me.name, animal.me.name]).toEqual(['Ada', 'Otter'])
  expect([named, late].map(({ me }) => isAllowed(me.name, 'animals'))).toEqual([true, true])
  expect(`${named.me.name} ${late.me.name}`).not.toMatch(/Bo|\d/)
  expect(await choose(named, 'Bo')).toMatchObject({ code: 'forbidden' })
  expect(await wait(named.send('set-profile', { color: 4 }))).toEqual({ ok: true })
})
