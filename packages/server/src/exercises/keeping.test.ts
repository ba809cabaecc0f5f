import { explain } from '@mazemates/model/exercises/marking'
import { LIMITS } from '@mazemates/protocol/limits'
import { expect, test } from 'vitest'
import { HOST_WAIT_MS } from '../people/presence.ts'
import { firstCheckpoint, readLog } from '../room/journal.ts'
import { packedMaze } from '../room/packed-maze.ts'
import { encodeAs, storedChange } from '../store/stored-types.ts'
import { BREADTH_FIRST, DEPTH_FIRST, granted, workOut } from '../testing/pupils.ts'
import { simulation } from '../testing/simulation.ts'

async function classroom() {
  const sim = await simulation()
  const host = await sim.host()
  const done = <Result extends object>(sending: Parameters<typeof granted<Result>>[0]) =>
    sim.clock.during(granted(sending))
  const { exercise } = await done(host.exercises.set(DEPTH_FIRST))
  async function pupilWithMarks(name: string) {
    const pupil = await sim.join('play', { name, repeats: () => true })
    const { work } = await done(pupil.exercises.start(exercise))
    return Object.assign(pupil, await done(pupil.exercises.handIn(work, workOut(DEPTH_FIRST, work))))
  }
  const marked = async () => (await done(host.exercises.marks(exercise))).standings.filter(({ tries }) => tries > 0)
  return { sim, host, exercise, done, pupilWithMarks, marked }
}

test('100 pupils make two writes each however much they tap, and nobody is sent anything unasked', async () => {
  const { sim, host, exercise, done } = await classroom()
  const pupils = []
  while (pupils.length < 100) pupils.push(await sim.join('play'))
  const heard = host.line.traffic.length
  let writes = 0
  const { write } = sim.store.database
  sim.store.database.write = (...args) => {
    writes++
    return write(...args)
  }
  const started = await sim.clock.during(Promise.all(pupils.map((pupil) => granted(pupil.exercises.start(exercise)))))
  const afterStart = writes
  for (let step = 1; step <= 8; step++) {
    await sim.clock.during(Promise.all(pupils.map((pupil, n) => pupil.exercises.noteProgress(started[n].work, step))))
  }
  expect(writes).toBe(afterStart)
  expect((await done(host.exercises.marks(exercise))).standings.map(({ step }) => step)).toEqual(pupils.map(() => 8))

  const handing = pupils.map((pupil, n) =>
    pupil.exercises.handIn(started[n].work, workOut(BREADTH_FIRST, started[n].work)),
  )
  await sim.clock.during(Promise.all(handing))
  // The few more are checkpoints.
  expect(writes).toBeLessThan(205)
  expect(host.line.traffic).toHaveLength(heard)
  await sim.restart()
  expect((await done(host.exercises.marks(exercise))).commonest).toMatchObject({ slip: 'took-older', pupils: 100 })
}, 60_000)

test('offline, notes of progress do not pile up, and an answer that is sent twice is one try', async () => {
  const { sim, exercise, done, pupilWithMarks, marked } = await classroom()
  const sam = await pupilWithMarks('Sam')
  const { work } = await done(sam.exercises.start(exercise, sam.work))
  sam.line.goOffline()
  const notes = [1, 2, 3, 4, 5].map((step) => sam.exercises.noteProgress(work, step))
  expect(sam.pending).toBe(0)
  sam.line.online = true
  await sim.clock.during(Promise.all(notes))
  expect(await marked()).toMatchObject([{ tries: 1, step: 5 }])
})

test('a pupil who tries without end must wait between mazes', async () => {
  const { sim, exercise, done, pupilWithMarks } = await classroom()
  const sam = await pupilWithMarks('Sam')
  let { work } = sam
  for (let tries = 1; tries < LIMITS.quickTries; tries++) {
    const started = await done(sam.exercises.start(exercise, work))
    work = (await done(sam.exercises.handIn(started.work, workOut(DEPTH_FIRST, started.work)))).work
  }
  expect(await sim.clock.during(sam.exercises.start(exercise, work))).toMatchObject({ code: 'too-fast' })
  await sim.clock.advance(LIMITS.secondsBetweenTries * 1000)
  expect((await done(sam.exercises.start(exercise, work))).work.sheet).not.toBeNull()
})

test('a stand-in gets no marks and cannot set an exercise, but can do one', async () => {
  const { sim, host, exercise, pupilWithMarks } = await classroom()
  const [sam, kim] = [await pupilWithMarks('Sam'), await pupilWithMarks('Kim')]
  host.close()
  await sim.clock.advance(2 * HOST_WAIT_MS)
  expect(sam.me.standIn).toBe(true)
  const asked = [
    sam.exercises.marks(exercise),
    sam.send('get-attempt', { exercise, seat: kim.me.id }),
    sam.send('get-marks-csv', {}),
    sam.exercises.set(DEPTH_FIRST),
    sam.send('delete-exercise', { exercise }),
  ]
  expect(await sim.clock.during(Promise.all(asked))).toMatchObject(asked.map(() => ({ code: 'forbidden' })))
  expect(await sim.clock.during(sam.exercises.start(exercise, sam.work))).toMatchObject({ ok: true })
})

test('marks follow a new name, and in a full room a seat with marks is forgotten last', async () => {
  const { sim, done, pupilWithMarks, marked } = await classroom()
  const sam = await pupilWithMarks('Fox')
  await done(sam.send('set-profile', { name: 'Sam' }))
  sam.close()
  for (let count = 0; count < LIMITS.seats + 5; count++) (await sim.join('play')).close()
  expect(await marked()).toMatchObject([{ name: 'Sam', isGone: false }])
}, 60_000)

test('visitors who only look at a maze, however many, do not shut a pupil out', async () => {
  const { sim, exercise, done, pupilWithMarks, marked } = await classroom()
  for (let count = 0; count < LIMITS.pupilsPerExercise; count++) {
    const visitor = await sim.join('watch')
    await done(visitor.exercises.start(exercise))
    visitor.close()
  }
  await pupilWithMarks('Sam')
  expect(await marked()).toMatchObject([{ name: 'Sam' }])
}, 120_000)

test('a forgotten seat keeps its marks but no rude name, and whoever gets its id does not get them', async () => {
  const { sim, done, pupilWithMarks, marked } = await classroom()
  const pupils = [await pupilWithMarks('Kim'), await pupilWithMarks('Shit')]
  const room = await sim.room()
  const seat = pupils[0].me
  await sim.clock.during(room.commit({ events: pupils.map(({ me }) => ({ type: 'seat-removed', seat: me.id })) }))
  await sim.clock.during(room.commit({ events: [{ type: 'seat-added', seat: { ...seat, name: 'Lee' } }] }))
  await sim.restart()
  expect(await marked()).toMatchObject([
    { name: '(removed)', isGone: true, scores: { best: 100 } },
    { name: 'Kim', isGone: true, scores: { best: 100 } },
  ])
  const lee = await sim.join('host')
  expect(await done(lee.send('get-marks-csv', {}))).toMatchObject({ csv: expect.stringContaining('Lee,not started') })
})

test('stored work holds its maze and its mark, so it opens and is explained without any generator', async () => {
  const { state } = await (await simulation()).room()
  const sheet = { maze: '.S.\n.#.\n..G', visits: 2 }
  const mark = { score: 0, wrong: { step: 1, slip: 'push-order' } } as const
  const attempts = [{ number: 1, sheet, cells: [2, 0], mark, at: 5 }]
  const change = encodeAs(storedChange, {
    events: [{ type: 'exercise-set', exercise: { id: 3, task: DEPTH_FIRST, isOpen: true, setAt: 1 } }],
    entries: [{ type: 'work-changed', work: { exercise: 3, seat: 1, name: 'Sam', sheet: null, attempts } }],
  })
  const checkpoint = firstCheckpoint(packedMaze(state.built), 'import', '')
  const { records } = readLog([checkpoint, change].map((data, seq) => ({ seq, data })))
  expect(records.work[0].attempts).toEqual(attempts)
  expect(explain(DEPTH_FIRST, sheet, [2, 0]).sentence).toContain('you chose (2, 0), but (0, 0) was next')
})
