import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'

test.each(['dash', 'lights-out', 'gems', 'minotaur', 'trap'])(
  'bots fill the corners of %s, and play it to results that every screen agrees on',
  async (kind) => {
    const sim = await simulation()
    const [host, watcher] = [await sim.host(), await sim.join('watch', { roundTripMs: 100 })]
    expect(await sim.clock.during(host.race.start({ kind }))).toEqual({ ok: true })
    expect(host.phase).toBe(kind === 'trap' ? 'preparing' : 'countdown')
    const starts = host.race.round.racers.map((seat) => Object.values(host.explorers.get(seat).position).join())
    const far = kind === 'lights-out' ? 21 : 17
    expect(starts.sort()).toEqual(['1,1', `1,${far}`, `${far},1`, `${far},${far}`])

    await sim.clock.during(watcher.until(() => watcher.phase === 'results'))
    const standings = watcher.race.standings()
    expect(standings).toEqual(host.race.standings())
    expect(standings.filter(({ steps }) => steps > 0)).toHaveLength(3)
    expect(standings[0].time ?? standings[0].score).toBeGreaterThan(0)
  },
)

test('fillers leave when people take their corners, and never join a Classic race', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const racersIn = async (kind) => {
    await sim.clock.during(host.race.start({ kind }))
    const names = host.seats.map(({ bot, name }) => (bot ? 'bot' : name))
    await sim.clock.during(host.send('call-off-race', {}))
    return names
  }
  expect(await racersIn('dash')).toEqual(['Ada', 'bot', 'bot', 'bot'])
  await sim.join('play', { name: 'Bo' })
  expect(await racersIn('gems')).toEqual(['Ada', 'bot', 'bot', 'Bo'])
  expect(await racersIn('classic')).toEqual(['Ada', 'Bo'])
})
