import { inspect } from 'node:util'
import { TASKS, type Task } from '@mazemates/model/exercises/task'
import { FEATURES } from '@mazemates/protocol/features'
import { LIMITS } from '@mazemates/protocol/limits'
import { formatLink } from '@mazemates/protocol/links'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { BREADTH_FIRST, DEPTH_FIRST, granted, workOut } from '../testing/pupils.ts'
import { rawClient, testServer } from '../testing/test-server.ts'

async function classroom(task: Task = DEPTH_FIRST) {
  const server = await testServer()
  const { host, links, id } = await server.hostRoom()
  await host.send('set-settings', { onlyHostLeads: true })
  const { exercise } = await granted(host.exercises.set(task))
  const standings = async (room = host) => (await granted(room.exercises.marks(exercise))).standings
  return { server, host, links, id, exercise, standings }
}

/** Starts the pupil's next try, and answers it as this task would be answered. */
async function tryAs(pupil: Room, exercise: number, task: Task) {
  const earlier = (await granted(pupil.send('get-work', {}))).work.find((work) => work.exercise === exercise)
  const { work } = await granted(pupil.exercises.start(exercise, earlier))
  return (await granted(pupil.exercises.handIn(work, workOut(task, work)))).work
}

test('a class of 35 works at once, and the teacher sees who is where and the commonest slip', async () => {
  const { server, host, links, exercise, standings } = await classroom()
  const pupils = await Promise.all(
    Array.from({ length: 35 }, (_, n) => server.join(links.play, { name: `Pupil ${n + 1}` })),
  )
  const [right, swapped, working] = [pupils.slice(0, 12), pupils.slice(12, 27), pupils.slice(27, 32)]
  const done = await Promise.all([
    ...right.map((pupil) => tryAs(pupil, exercise, DEPTH_FIRST)),
    ...swapped.map((pupil) => tryAs(pupil, exercise, BREADTH_FIRST)),
  ])
  for (const [n, pupil] of working.entries()) {
    await pupil.exercises.noteProgress((await granted(pupil.exercises.start(exercise))).work, n)
  }

  expect(new Set(done.map(({ latest }) => latest?.sheet.maze)).size).toBe(27)
  const grid = await standings()
  expect(grid.map(({ name }) => name)).toEqual(pupils.map(({ me }) => me.name))
  expect(grid.map(({ step, latest }) => step ?? (latest && (latest.wrong?.slip ?? 'right')))).toEqual([
    ...right.map(() => 'right'),
    ...swapped.map(() => 'took-older'),
    ...[0, 1, 2, 3, 4, null, null, null],
  ])
  const { commonest } = await granted(host.exercises.marks(exercise))
  expect(commonest).toEqual({ slip: 'took-older', pupils: 15, sheet: expect.anything(), cells: expect.anything() })
  expect(commonest?.cells).toEqual(workOut(BREADTH_FIRST, { sheet: commonest?.sheet ?? null }))
}, 60_000)

test.each(TASKS)('before handing in %j, a pupil is sent a maze and no part of the answer', async (task) => {
  const { links, exercise } = await classroom(task)
  const pupil = await rawClient(links.play, { features: FEATURES })
  const started = await pupil.ask('start-attempt', { exercise, attempt: 1 })
  const sheet = { maze: expect.stringMatching(/^[#.SG248\n]{55}$/), visits: expect.any(Number) }
  const work = { exercise, sheet, latest: null, scores: null }
  expect(started).toEqual({ ok: true, work })
  expect(await pupil.ask('get-work', {})).toEqual({ ok: true, work: [work] })
  expect(await pupil.ask('note-progress', { exercise, attempt: 1, step: 1 })).toEqual({ ok: true })
  expect(await pupil.ask('hand-in', { exercise, attempt: 1, cells: [] })).toEqual({
    ok: false,
    code: 'not-ready',
    message: expect.not.stringMatching(/\(\d, \d\)/),
  })
  expect(pupil.snapshot.state.exercises).toEqual([{ id: exercise, task, isOpen: true, setAt: expect.any(Number) }])
  expect(pupil.traffic.map(([name]) => name)).toEqual(['snapshot'])

  const handed = await pupil.ask('hand-in', { exercise, attempt: 1, cells: workOut(task, started.work) })
  expect(handed.work.latest.mark).toEqual({ score: 100, wrong: null })
})

test("nobody but the owner is sent another's maze, answer or mark, and a copy of the room has none", async () => {
  const { server, host, links, exercise } = await classroom()
  const others = [
    await rawClient(links.play, { features: FEATURES }),
    await rawClient(links.watch, { features: FEATURES }),
  ]
  const sam = await server.join(links.play, { name: 'Sam' })
  const { latest } = await tryAs(sam, exercise, BREADTH_FIRST)
  expect(await host.send('get-attempt', { exercise, seat: sam.me.id })).toEqual({ ok: true, attempt: latest })

  others.push(await rawClient(links.play, { features: FEATURES }))
  for (const other of others) {
    expect(await other.ask('get-work', { seat: sam.me.id })).toEqual({ ok: true, work: [] })
    expect(inspect(other.traffic, { depth: null })).not.toMatch(/sheet|score|slip|cells/)
  }
  const copy = await granted(sam.send('copy-room', {}))
  const copied = await server.join(formatLink({ ...copy, base: `${server.url}/` }))
  expect(copied.exercises.all).toEqual([])
  expect((await granted(copied.send('get-marks-csv', {}))).csv.trim().split('\n')).toHaveLength(1)
})

test('trying again deals a new maze, and the first and the best marks are both kept', async () => {
  const { server, links, exercise, standings } = await classroom()
  const sam = await server.join(links.play)
  const tries = []
  for (const task of [BREADTH_FIRST, BREADTH_FIRST, DEPTH_FIRST, BREADTH_FIRST, BREADTH_FIRST]) {
    tries.push(await tryAs(sam, exercise, task))
  }
  expect(new Set(tries.map(({ latest }) => latest?.sheet.maze)).size).toBe(5)
  expect(await standings()).toMatchObject([
    { tries: 5, latest: tries[4].latest?.mark, scores: { first: tries[0].latest?.mark.score, best: 100 } },
  ])
})

test('a doubled start deals once, and a second tab cannot hand in the same try again or spoil the next', async () => {
  const { server, links, exercise, standings } = await classroom()
  const tab = await server.join(links.play)
  const otherTab = await server.join(links.play, { token: tab.token })
  const [{ work }, again] = await Promise.all([tab, otherTab].map((room) => granted(room.exercises.start(exercise))))
  expect(again.work).toEqual(work)

  const first = await granted(tab.exercises.handIn(work, workOut(BREADTH_FIRST, work)))
  expect(await otherTab.exercises.handIn(work, workOut(DEPTH_FIRST, work))).toEqual(first)
  expect(await otherTab.exercises.start(exercise)).toEqual(first)
  const second = await granted(tab.exercises.start(exercise, first.work))
  expect(await otherTab.exercises.handIn(work, workOut(DEPTH_FIRST, work))).toEqual(second)
  expect(await standings()).toMatchObject([{ tries: 1, step: 0 }])
})

test('homework: after a restart and with no host, a pupil finishes the same maze and a newcomer is dealt one', async () => {
  const { server, host, links, exercise, standings } = await classroom()
  const [sam, kim] = [await server.join(links.play, { name: 'Sam' }), await server.join(links.play, { name: 'Kim' })]
  await tryAs(kim, exercise, DEPTH_FIRST)
  const { work } = await granted(sam.exercises.start(exercise))
  for (const room of [host, sam, kim]) room.close()
  await server.restart()

  const samAtHome = await server.join(links.play, { token: sam.token })
  expect(samAtHome.exercises.all).toMatchObject([{ id: exercise, isOpen: true }])
  expect(await samAtHome.send('get-work', {})).toEqual({ ok: true, work: [work] })
  await tryAs(samAtHome, exercise, DEPTH_FIRST)
  await tryAs(await server.join(links.play, { name: 'Lee' }), exercise, DEPTH_FIRST)
  await server.restart()
  expect((await standings(await server.join(links.host))).map(({ name, scores }) => [name, scores?.first])).toEqual([
    ['Kim', 100],
    ['Lee', 100],
    ['Sam', 100],
  ])
})

test('a closed exercise takes no work until it is reopened, and a deleted one takes its marks and its id with it', async () => {
  const { server, host, links, exercise } = await classroom()
  const [sam, kim] = [await server.join(links.play), await server.join(links.play)]
  const { work } = await granted(sam.exercises.start(exercise))
  await host.send('change-exercise', { exercise, isOpen: false })
  const closed = { code: 'not-now', message: 'The host has closed this exercise.' }
  expect(await sam.exercises.handIn(work, workOut(DEPTH_FIRST, work))).toMatchObject(closed)
  expect(await kim.exercises.start(exercise)).toMatchObject(closed)

  await host.send('change-exercise', { exercise, isOpen: true })
  expect((await tryAs(sam, exercise, DEPTH_FIRST)).latest?.sheet).toEqual(work.sheet)
  await host.send('delete-exercise', { exercise })
  expect(await sam.send('get-work', {})).toEqual({ ok: true, work: [] })
  expect(await sam.exercises.start(exercise)).toMatchObject({ code: 'not-found' })
  await server.restart()
  expect(await host.exercises.set(DEPTH_FIRST)).toEqual({ ok: true, exercise: exercise + 1 })
})

test('the CSV has a row for each pupil, safe in a spreadsheet, with renames and removals, and no trial by the host', async () => {
  const { server, host, links, exercise } = await classroom()
  const join = (name: string) => server.join(links.play, { name })
  const [formula, rude, ruder] = [await join('=1+1'), await join('Poo'), await join('Bum'), await join('Zoe, late')]
  for (const pupil of [formula, rude, ruder, host]) await tryAs(pupil, exercise, DEPTH_FIRST)
  await host.send('rename-seat', { seat: rude.me.id, name: 'Sam' })
  await host.send('remove-seat', { seat: ruder.me.id })
  await server.restart()
  const { csv } = await granted(host.send('get-marks-csv', {}))
  expect(
    csv
      .replace(/\d{4}-[^,\n]+Z/g, 'TIME')
      .trim()
      .split('\n'),
  ).toEqual([
    'exercise,title,seat,name,status,tries,first,best,first_wrong_step,first_slip,first_at,last_at',
    '1,Depth-first order,3,(removed),right,1,100,100,,,TIME,TIME',
    "1,Depth-first order,1,'=1+1,right,1,100,100,,,TIME,TIME",
    '1,Depth-first order,2,Sam,right,1,100,100,,,TIME,TIME',
    '1,Depth-first order,4,"Zoe, late",not started,0,,,,,,',
  ])
})

test('a client of release 1.0.0 is told nothing of exercises', async () => {
  const { host, links, exercise } = await classroom()
  const old = await rawClient(links.play)
  await host.exercises.set(BREADTH_FIRST)
  await host.send('change-exercise', { exercise, isOpen: false })
  await host.send('delete-exercise', { exercise })
  await old.ask('time', {})
  expect(old.traffic.filter(([name]) => name === 'events').map(([, , events]) => events)).toEqual([[], [], []])
  expect(old.snapshot.state).not.toHaveProperty('exercises')
})

test('an unknown task, and one exercise too many, are refused in plain words', async () => {
  const { host } = await classroom()
  expect(await host.exercises.set({ kind: 'container', search: 'astar' } as unknown as Task)).toMatchObject({
    message: 'An exercise of the kind "container" takes one of the searches dfs, bfs.',
  })
  await Promise.all(Array.from({ length: LIMITS.exercises - 1 }, () => granted(host.exercises.set(DEPTH_FIRST))))
  expect(await host.exercises.set(DEPTH_FIRST)).toMatchObject({ code: 'too-many' })
})
