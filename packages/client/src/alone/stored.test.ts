import { checkRun } from '@mazemates/model/alone/runner'
import { parseText } from '@mazemates/model/formats/text'
import { beforeEach, expect, test, vi } from 'vitest'
import * as z from 'zod/mini'

const items = new Map()
const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) }
vi.stubGlobal('addEventListener', () => {})
const { StoredList } = await import('./stored-list.ts')
const { bestRunOn, keepIfBest } = await import('./stored-runs.ts')
const { finishedLevels } = await import('./levels/progress.ts')
const { dayResults } = await import('./daily/results.ts')
const { firstTryOn } = await import('./daily/first-try.ts')

beforeEach(() => {
  items.clear()
  vi.stubGlobal('localStorage', storage)
})

const KEY = 'mazemates.numbers'
const openTab = () => new StoredList('numbers', z.int())
const add = (number) => (numbers) => [...numbers, number]

test('two tabs keep what each other added', () => {
  const [one, other] = [openTab(), openTab()]
  one.change(add(1))
  other.change(add(2))
  one.change(add(3))
  expect(JSON.parse(items.get(KEY))).toEqual({ version: 1, entries: [1, 2, 3] })
})

test.each([
  ['{"version":1,"entr', []],
  ['[1]', []],
  ['"text"', []],
  ['{"version":1,"entries":{"length":1}}', []],
  ['{"version":1,"entries":[1,null,"2",{},3]}', [1, 3]],
])('junk such as %s costs only itself', (junk, kept) => {
  items.set(KEY, junk)
  openTab().change(add(7))
  expect(openTab().entries.value).toEqual([...kept, 7])
})

test('what a newer release stored is left alone, with a sentence', () => {
  items.set(KEY, '{"version":2,"entries":[1]}')
  const list = openTab()
  list.change(add(7))
  expect([list.entries.value, items.get(KEY)]).toEqual([[7], '{"version":2,"entries":[1]}'])
  expect(list.trouble.value).toMatch(/^A newer Mazemates/)
})

test.each(['getItem setItem', 'setItem'])('where %s throws, the list lasts as long as the page', (names) => {
  const refuse = () => {
    throw new Error('Blocked')
  }
  vi.stubGlobal('localStorage', { ...storage, ...Object.fromEntries(names.split(' ').map((name) => [name, refuse])) })
  const list = openTab()
  list.change(add(1))
  list.change(add(2))
  expect([list.read(), list.trouble.value]).toEqual([[1, 2], expect.stringContaining('keep nothing')])
})

const course = { puzzle: parseText('S.G\n.#.'), fog: false }
const runWithPause = (ms) =>
  checkRun(
    course.puzzle,
    [0, 100 + ms].map((at) => ({ move: 'EAST', at })),
  ).run

test('only a faster run replaces the best', () => {
  const bests = [500, 900, 20].map((pause) => {
    keepIfBest(course, runWithPause(pause))
    return bestRunOn(course).time
  })
  expect(bests).toEqual([700, 700, 220])
})

test('a best run is not shown on another maze, though it could be run there, nor once it breaks the rules', () => {
  keepIfBest(course, runWithPause(0))
  expect(bestRunOn({ ...course, puzzle: parseText('S.G\n##.') })).toBeNull()
  const key = 'mazemates.alone.best-runs'
  items.set(key, items.get(key).replace('[0,100]', '[0,1]'))
  expect(bestRunOn(course)).toBeNull()
})

test('what release 1.1.0 left in a browser keeps opening', () => {
  const run = '{"course":"3.2.0.2.0.fd4ecf","ways":"EE","waits":[0,250]}'
  items.set('mazemates.alone.best-runs', `{"version":1,"entries":[${run}]}`)
  items.set('mazemates.alone.first-tries', `{"version":1,"entries":[{"day":20818,"startsAt":0,"run":${run}}]}`)
  items.set('mazemates.alone.levels', '{"version":1,"entries":[{"level":3,"medal":"silver"}]}')
  items.set(
    'mazemates.alone.days',
    '{"version":1,"entries":[{"day":20818,"time":350,"medal":"gold","directness":100}]}',
  )
  expect([bestRunOn(course).time, firstTryOn(20_818, course).recall().run.time]).toEqual([350, 350])
  expect(finishedLevels.read()).toEqual([{ level: 3, medal: 'silver' }])
  expect(dayResults.read()).toEqual([{ day: 20_818, time: 350, medal: 'gold', directness: 100 }])
})
