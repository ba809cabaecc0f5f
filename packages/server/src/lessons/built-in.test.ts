import { toJsonMaze } from '@mazemates/model/formats/export/rows'
import { BUILT_IN_LESSONS } from '@mazemates/model/lessons/built-in/lessons'
import { isSameMaze } from '@mazemates/model/lessons/lesson'
import { stepOfMoment } from '@mazemates/model/lessons/moment'
import { LIMITS } from '@mazemates/protocol/limits'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { expect, test } from 'vitest'
import { granted, workOut } from '../testing/pupils.ts'
import { simulation } from '../testing/simulation.ts'

const PUPILS = 35

test.each(BUILT_IN_LESSONS)(
  'one button gives "$lesson.title" to a class, who answer and are marked',
  async ({ lesson }) => {
    const sim = await simulation()
    const { clock } = sim
    const host = await sim.host()
    const pupils = []
    for (let count = 0; count < PUPILS; count++) pupils.push(await sim.join('play', { roundTripMs: 60, jitterMs: 20 }))
    const all = <Result extends object>(act: (pupil) => Promise<Result>) =>
      clock.during(Promise.all(pupils.map((pupil) => granted(act(pupil)))))
    const press = async () => {
      const answer = await clock.during(host.lesson.next())
      await clock.advance(6100)
      return answer
    }
    const { id } = await clock.during(granted(host.send('save-lesson', lesson)))
    await clock.during(granted(host.send('show-slide', { lesson: id })))
    await clock.advance(6100)

    for (const { caption, maze, watch, question, exercise } of lesson.slides) {
      const step = watch ? stepOfMoment(maze, watch) : 0
      const screens = pupils.map((pupil) => [
        pupil.lesson.slide.caption,
        pupil.watch.step,
        isSameMaze(toJsonMaze(pupil.puzzle), maze),
      ])
      expect(screens).toEqual(Array(PUPILS).fill([caption, step, true]))
      if (question) {
        await press()
        expect([openQuestion(host.state.watch)?.answered, host.watch.step]).toEqual([0, step])
        await all((pupil) => pupil.watch.guess(maze.goal))
        await press()
        expect(host.watch.question?.reveal?.heat).toEqual([{ ...maze.goal, guesses: PUPILS }])
      }
      if (exercise) {
        await press()
        const [set] = host.exercises.all
        await all(async (pupil) => {
          const { work } = await granted(pupil.exercises.start(set.id))
          return pupil.exercises.handIn(work, workOut(exercise, work))
        })
        const { standings } = await clock.during(granted(host.exercises.marks(set.id)))
        expect(standings.map(({ scores }) => scores?.first)).toEqual(Array(PUPILS).fill(100))
      }
      await press()
    }
    await clock.during(host.lesson.back())
    await press()
    expect([await press(), host.exercises.all.length]).toMatchObject([{ code: 'nothing-to-do' }, 1])
  },
  60_000,
)

test('a room with no space for an exercise says so, and the lesson goes on', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const send = <Result>(sending: Promise<Result>) => sim.clock.during(sending)
  for (let count = 0; count < LIMITS.exercises; count++) await send(host.exercises.set({ kind: 'cheapest' }))
  const [walk, next] = BUILT_IN_LESSONS[0].lesson.slides
  const slides = [{ ...walk, exercise: { kind: 'cheapest' } as const }, next]
  const { id } = await send(granted(host.send('save-lesson', { title: 'Full', slides })))
  await send(host.send('show-slide', { lesson: id }))
  expect(await send(host.lesson.next())).toEqual({ ok: true, message: expect.stringMatching(/delete an old one/) })
  await send(host.lesson.next())
  expect(host.lesson.slide?.number).toBe(2)
})
