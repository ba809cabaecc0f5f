import { MAX_SEED } from '@mazemates/model/random'
import { NOTICE_MS } from '@mazemates/model/rounds/gems/waves'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { expect, test } from 'vitest'
import { arena, KINDS } from '../testing/arenas.ts'

const ROUND_FIELDS = 'number kind mazeId maze builtId fog masked racers startsAt endsAt finishes progress items results'
/** All that a racer may be told of walkers and gems. No distance, rank, target or plan is among it. */
const TOLD = {
  dash: 'corner needs',
  'lights-out': 'corner hasStar',
  gems: 'corner score bigGems value landsAt',
  minotaur: 'corner catches dozedAt caught time cell by',
}

/** Every field at every depth, as its name and value. */
function fieldsIn(value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap((field) => [field, ...fieldsIn(field[1])])
}

const namesIn = (value: unknown) => new Set(fieldsIn(value).flatMap(([name]) => (/^\d+$/.test(name) ? [] : name)))

test.each(KINDS)("in %s, a racer's traffic holds no seed, plan, distance, pointer or wave to come", async (kind) => {
  const { sim, people, host } = await arena({ kind }, [{}, {}])
  const { traffic } = people[1].line
  const { startsAt } = host.race.round
  for (let tick = 0; tick < 240; tick++) {
    const read = traffic.length
    if (tick === 90) people[1].line.cut()
    host.point({ at: { x: tick % 10, y: 1 } })
    await sim.clock.advance(100)
    const landings = fieldsIn(traffic.slice(read)).flatMap(([name, value]) => (name === 'landsAt' ? [value] : []))
    expect(Math.max(0, ...landings)).toBeLessThanOrEqual(
      Math.max(0, sim.clock.now() - startsAt + NOTICE_MS - MAX_LAG_MS),
    )
  }
  expect(host.phase).toBe('racing')

  const fields = fieldsIn(traffic)
  const valuesOf = (...names: string[]) => fields.flatMap(([name, value]) => (names.includes(name) && value) || [])
  const rounds = valuesOf('round')
  expect(rounds.map((round) => Object.keys(round).sort())).toEqual(Array(2).fill(ROUND_FIELDS.split(' ').sort()))
  const told = namesIn(valuesOf('progress', 'items'))
  expect(told).toContain('corner')
  expect([...told].filter((name) => !TOLD[kind].split(' ').includes(name))).toEqual([])
  const news = traffic.flatMap(([name, , events]) => (name === 'events' ? events : []))
  const progress = news.filter(({ type }) => type === 'progress-made').flatMap(Object.keys)
  expect(progress.filter((name) => !['type', 'progress', 'items'].includes(name))).toEqual([])
  // Cells and times in a round are below a million, and times on the clock are far above any seed.
  expect(fields.filter(([, value]) => typeof value === 'number' && value > 1e6 && value <= MAX_SEED)).toEqual([])
  expect(new Set(traffic.map(([name]) => name))).toEqual(new Set(['snapshot', 'events', 't']))
  expect(people[1].pointers.size).toBe(0)
})
