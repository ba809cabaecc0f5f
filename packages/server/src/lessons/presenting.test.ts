import { inspect } from 'node:util'
import { parseText, toText } from '@mazemates/model/formats/text'
import { drawnMaze } from '@mazemates/model/lessons/built-in/drawn'
import type { Slide } from '@mazemates/model/lessons/lesson'
import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { simulation } from '../testing/simulation.ts'

const OWN = 'S.#\n#.G'
const RING = 'S....\n.###.\n....G'
const maze = drawnMaze(RING)
const SLIDES: Slide[] = [
  { maze, caption: 'Walk' },
  { maze, caption: 'The first fork', watch: { searches: ['dfs'], visits: 1 }, question: true },
  { maze, caption: 'Further on', watch: { searches: ['dfs'], visits: 5 } },
  { maze: drawnMaze('S.G'), caption: 'The secret ending', watch: { searches: ['dfs', 'bfs'], visits: 'end' } },
]

async function classroom(slides = SLIDES) {
  const sim = await simulation()
  const [host, pupil] = [await sim.host(OWN), await sim.join('play', { roundTripMs: 40 })]
  /** Waits for the answer, and for the pupil to hear of it. */
  async function done<Answer>(sending: Promise<Answer>) {
    const answer = await sim.clock.during(sending)
    await sim.clock.advance(50)
    return answer
  }
  const { id: lesson } = await done(host.send('save-lesson', { title: 'Stacks', slides }))
  const show = (slide?: number) => done(host.send('show-slide', { lesson, slide }))
  const kept = async () => (await done(host.send('get-lessons', {}))).lessons[0]
  const next = async () => {
    const answer = await done(host.lesson.next())
    await sim.clock.advance(7000)
    return answer
  }
  const seen = (room = pupil) => [
    room.lesson.slide?.caption,
    room.watch.step,
    room.watch.question?.reveal?.cell ?? room.watch.question?.answered,
  ]
  return { sim, host, pupil, lesson, done, show, kept, next, seen }
}

test('one button gives the lesson: it shows, asks, reveals and goes on, and stops at the last slide', async () => {
  const { pupil, show, next, seen } = await classroom()
  await show()
  const screens = [seen()]
  while ((await next()).ok) screens.push(seen())
  expect(screens).toEqual([
    ['Walk', 0, undefined],
    ['The first fork', 5, undefined],
    ['The first fork', 5, 0],
    ['The first fork', 7, { x: 1, y: 0 }],
    ['Further on', 17, undefined],
    ['The secret ending', pupil.watch.length, undefined],
  ])
  expect(pupil.watch.results.map(({ search }) => search)).toEqual(['dfs', 'bfs'])
})

test('the search is seen to run from one moment to the next, and a press meanwhile only finishes that', async () => {
  const { sim, host, pupil, done, show, seen } = await classroom(
    [SLIDES[1], SLIDES[2], SLIDES[3]].map((slide) => ({ ...slide, question: false })),
  )
  await show(1)
  const { id } = pupil.watch.playback
  await done(host.lesson.next())
  await sim.clock.advance(1000)
  expect([pupil.watch.playback.id, pupil.watch.step, pupil.watch.isPlaying]).toEqual([id, 10, true])
  await done(host.lesson.next())
  expect([...seen(), pupil.watch.isPlaying]).toEqual(['Further on', 17, undefined, false])
})

test('a doubled press moves once, and going back and forth asks nothing twice', async () => {
  const { host, done, show, next, seen } = await classroom()
  await show()
  expect(await done(Promise.all([host.lesson.next(), host.lesson.next()]))).toMatchObject([
    { ok: true },
    { code: 'stale' },
  ])
  for (let presses = 0; presses < 4; presses++) await next()
  await done(host.lesson.back())
  expect(seen()).toEqual(['The first fork', 5, undefined])
  await next()
  expect(seen()).toEqual(['Further on', 17, undefined])

  await show()
  await next()
  expect(host.lesson.slide?.due).toEqual(['question'])
})

test('back withdraws a question that was asked too soon, and forward asks it again', async () => {
  const { host, done, show, next, seen } = await classroom()
  await show(2)
  await next()
  await done(host.lesson.back())
  expect(seen()).toEqual(['The first fork', 5, undefined])
  await next()
  expect(seen()).toEqual(['The first fork', 5, 0])
})

test("a slide's question that was asked with Ask the room is not asked again", async () => {
  const { host, done, show, next, seen } = await classroom()
  await show(2)
  await done(host.watch.ask())
  await next()
  await next()
  expect(seen()).toEqual(['Further on', 17, undefined])
})

test('a teacher who has stepped away or tried another search still asks the question of the slide', async () => {
  const { host, pupil, done, show, next, seen } = await classroom()
  await show(2)
  await done(host.solve({ search: 'bfs', playing: false }))
  await next()
  expect([pupil.watch.results[0].search, ...seen()]).toEqual(['dfs', 'The first fork', 5, undefined])
  await done(host.watch.seek(12))
  await next()
  expect(seen()).toEqual(['The first fork', 5, 0])
})

test('a slide reaches a pupil who was scrubbing alone, a late one, and everyone after a restart', async () => {
  const { sim, host, pupil, show, next, seen } = await classroom()
  await show(2)
  await pupil.watch.seek(0)
  await show(3)
  const expected = ['Further on', 17, undefined]
  expect([seen(), seen(await sim.join('watch'))]).toEqual([expected, expected])
  await sim.restart()
  await sim.clock.advance(2000)
  expect([seen(), seen(host), host.watch.isLeading]).toEqual([expected, expected, true])
  await next()
  expect(pupil.lesson.slide).toMatchObject({ number: 4, count: 4 })
})

test('a pupil is sent nothing of later slides, and cannot take the class off this one until the lesson ends', async () => {
  const { host, pupil, done, show } = await classroom()
  await show(3)
  expect(await done(pupil.randomize())).toMatchObject({ code: 'forbidden' })
  expect(inspect(pupil.line.traffic, { depth: null })).not.toContain('secret')
  await done(host.send('end-lesson', {}))
  expect([pupil.lesson.slide, await done(pupil.randomize())]).toMatchObject([null, { ok: true }])

  await done(host.send('set-settings', { onlyHostLeads: true }))
  await show()
  await done(host.send('end-lesson', {}))
  expect(host.state.settings.onlyHostLeads).toBe(true)
})

test("more slides than History holds push nothing out of it, and Undo brings back the teacher's own maze", async () => {
  const slides = Array.from({ length: LIMITS.drawnVersions + 5 }, (_, n) => ({
    caption: '',
    maze: drawnMaze(`S${'.'.repeat(n)}G`),
  }))
  const { host, done, show, next } = await classroom(slides)
  await done(host.edit({ tool: 'fill', cells: [{ x: 1, y: 1 }] }))
  const labels = async () => (await done(host.send('list-versions', {}))).versions.map(({ label }) => label)
  const before = await labels()
  await show()
  while ((await next()).ok);
  expect(await labels()).toEqual(['Before Ada showed a slide', ...before])
  await done(host.undo())
  expect(toText(host.puzzle)).toBe('S.#\n##G')
})

test("what was drawn on a slide's maze goes into History, and the slide is shown again as it was", async () => {
  const { host, pupil, done, show } = await classroom()
  await show(3)
  await done(host.edit({ tool: 'fill', cells: [{ x: 2, y: 2 }] }))
  await show(3)
  expect(toText(pupil.puzzle)).toBe(RING)
  const { versions } = await done(host.send('list-versions', {}))
  await done(host.send('restore-version', { version: versions[0].id }))
  expect(toText(pupil.puzzle)).toBe('S....\n.###.\n..#.G')
})

test('editing a lesson under way keeps the room on its slide, and deleting that slide shows the next', async () => {
  const { host, pupil, lesson, done, show, kept } = await classroom()
  await show(3)
  const first = await kept()
  const [walk, fork, further, last] = first.slides
  await done(host.send('save-lesson', { ...first, slides: [{ ...further, caption: 'Reworded' }, walk, fork, last] }))
  expect(pupil.lesson.slide).toMatchObject({ number: 1, caption: 'Reworded' })
  expect(await done(host.send('save-lesson', { ...first, title: 'From an old tab' }))).toMatchObject({ code: 'stale' })

  await done(host.send('save-lesson', { ...(await kept()), slides: [walk, walk, SLIDES[3]] }))
  expect([pupil.lesson.slide?.caption, pupil.watch.playback]).toEqual(['Walk', null])
  expect((await kept()).slides.map(({ id }) => id)).toEqual([1, 5, 6])
  await done(host.send('delete-lesson', { lesson }))
  expect([pupil.lesson.slide, await show()]).toMatchObject([null, { code: 'not-found' }])
})

test('a slide waits for a race', async () => {
  const { host, done, show, next } = await classroom()
  await show()
  await done(host.import(parseText(RING)))
  await done(host.race.start({ maze: 'built' }))
  expect([await show(2), await next()]).toMatchObject([{ code: 'racing' }, { code: 'racing' }])
})
