// Everything that can go on in a class, arriving during everything else.

import { parseText } from '@mazemates/model/formats/text'
import { drawnMaze } from '@mazemates/model/lessons/built-in/drawn'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expect, test } from 'vitest'
import { DEPTH_FIRST, granted, workOut } from '../testing/pupils.ts'
import { simulation } from '../testing/simulation.ts'
import { submit } from '../watch/submit.ts'

const RING = 'S....\n.###.\n....G'
const SLIDES = [
  { maze: drawnMaze(RING), caption: 'A fork', watch: { searches: ['dfs'], visits: 1 }, question: true },
  { maze: drawnMaze('S.G'), caption: 'Your turn', exercise: DEPTH_FIRST },
] as const
const RUN = {
  computer: 'a-pupils-computer',
  name: 'Kim',
  maze: packPuzzle(parseText('S.G')),
  goals: [],
  record: { isThinWalled: false, events: 'v0,0', ending: 'exited', isCut: false },
} as const

async function classroom() {
  const sim = await simulation()
  const [host, pupil] = [await sim.host(RING), await sim.join('play')]
  async function done<Answer>(sending: Promise<Answer>) {
    const answer = await sim.clock.during(sending)
    await sim.clock.advance(5000)
    return answer
  }
  const { id: lesson } = await done(granted(host.send('save-lesson', { title: 'Stacks', slides: SLIDES })))
  const activities = {
    exercise: () => done(host.exercises.set(DEPTH_FIRST)),
    async run() {
      const room = await sim.room()
      return done(submit(room, sim.rooms.services.jobs, { ...RUN, key: room.access.keys.play }))
    },
    slide: () => done(host.send('show-slide', { lesson })),
    async question() {
      const solved = await done(host.solve({ playing: false }))
      return solved.ok ? done(host.watch.ask()) : solved
    },
    race: () => done(host.race.start({ maze: 'built' })),
    match: () => done(host.send('start-match', { rounds: ['gems'], teams: 0 })),
    randomize: () => done(host.send('randomize', {})),
    restart: () => done(sim.restart().then(() => ({ ok: true }))),
  }
  return { sim, host, pupil, lesson, done, activities }
}

const NAMES = ['exercise', 'run', 'slide', 'question', 'race', 'match', 'randomize', 'restart'] as const
const WAIT_FOR_A_RACE: readonly string[] = ['slide', 'question', 'race', 'match', 'randomize']

test.each(NAMES.flatMap((first) => NAMES.map((second) => [second, first] as const)))(
  '%s during %s leaves every screen alike, a sheet as it was, and the lesson ready to give',
  async (second, first) => {
    const { sim, host, pupil, lesson, done, activities } = await classroom()
    const { exercise } = await done(granted(host.exercises.set(DEPTH_FIRST)))
    const { work } = await done(granted(pupil.exercises.start(exercise)))

    expect(await activities[first]()).toMatchObject({ ok: true })
    const mustWait = (first === 'race' || first === 'match') && WAIT_FOR_A_RACE.includes(second)
    expect(await activities[second]()).toMatchObject(mustWait ? { code: 'racing' } : { ok: true })
    const { state } = await sim.room()
    const shared = ({ watch, slide, exercises, settings }: typeof state) => ({ watch, slide, exercises, settings })
    for (const screen of [host, pupil, await sim.join('watch')]) expect(shared(screen.state)).toEqual(shared(state))
    const runs = second === 'restart' ? [] : [first, second].filter((name) => name === 'run')
    expect(state.watch.submissions ?? []).toHaveLength(runs.length)

    const handedIn = await done(granted(pupil.exercises.handIn(work, workOut(DEPTH_FIRST, work))))
    expect(handedIn.work.scores).toEqual({ first: 100, best: 100 })

    await done(host.send('end-match', {}))
    await done(host.send('call-off-race', {}))
    if (!host.lesson.slide) await done(granted(host.send('show-slide', { lesson })))
    while ((await done(host.lesson.next())).ok);
    expect(pupil.lesson.slide?.done.map(({ activity }) => activity)).toEqual(['question', 'exercise'])
    await done(host.send('end-lesson', {}))
    expect(pupil.state.settings.onlyHostLeads).toBe(false)
  },
)
