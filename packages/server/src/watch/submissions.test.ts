import { parseText } from '@mazemates/model/formats/text'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { drawnMaze } from '@mazemates/model/lessons/built-in/drawn'
import { LIMITS } from '@mazemates/protocol/limits'
import { parseLink } from '@mazemates/protocol/links'
import { packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { checkRecordings } from '@mazemates/protocol/watch/follow-recipe'
import { recordPrograms } from '@mazemates/protocol/watch/programs-recipe'
import { submissionsOf } from '@mazemates/protocol/watch/submissions'
import { SUBMISSION_TYPE } from '@mazemates/protocol/watch/submitting'
import { decode, encode } from '@msgpack/msgpack'
import { expect, test } from 'vitest'
import { rawClient, testServer } from '../testing/test-server.ts'

const TWO_WAYS = parseText('..S..\n.###.\n.....\n####G')
const SOLVES = 'v2,0 v1,0 p2,0;3,0;4,0;4,1;4,2;4,3'

async function post(link: string, route: string, body: Uint8Array) {
  const { base, id } = parseLink(link)
  const headers = { 'content-type': SUBMISSION_TYPE, connection: 'close' }
  const response = await fetch(`${base}api/${route}?room=${id}`, { method: 'POST', headers, body })
  return response.ok ? decode(await response.arrayBuffer()) : response.json()
}

/** Each name has a computer of its own, unless one is given. */
function send(link: string, name?: string, { events = SOLVES, puzzle = TWO_WAYS, pc = name, ...more } = {}) {
  const record = { isThinWalled: false, events, ending: 'exited', isCut: false }
  const computer = `${pc}`.replace(/\W/g, '').padEnd(16, '-')
  const body = { key: parseLink(link).key, computer, name, maze: packPuzzle(puzzle), record, ...more }
  return post(link, 'submissions', encode(body, { ignoreUndefined: true }))
}

/** The list, once this client has heard all that has happened. */
async function listOf(room) {
  await room.send('get-undo', {})
  return submissionsOf(room.state.watch)
}

async function namesIn(room) {
  return (await listOf(room)).map(({ name }) => name)
}

async function classroom(options = {}) {
  const server = await testServer(options)
  return { server, ...(await server.hostRoom('S..G')) }
}

test("a run plays on its own maze, takes no seat, and leaves the room's maze alone", async () => {
  const { server, host, links } = await classroom()
  const { built } = host.state
  expect(await send(links.play, 'Sam', { as: 'bfs' })).toMatchObject({ ok: true, whyNotShown: null })
  const late = await server.join(links.watch)
  const [submission] = await listOf(late)
  expect(submission).toMatchObject({
    name: 'Sam',
    verdict: { outcome: 'solved', visits: 2, steps: 5 },
    claim: { search: 'bfs', difference: { number: 2, theirs: { x: 1, y: 0 }, ours: { x: 3, y: 0 }, step: 3 } },
  })
  const { run } = await late.send('get-submission', { submission: submission.id })
  const recordings = recordPrograms(unpackPuzzle(run.maze), { runs: [run], searches: [] })
  expect(checkRecordings(late.watch.playback.recipe, recordings).ok).toBe(true)

  await listOf(host)
  expect([host.state.built, host.state.seats.length]).toEqual([built, 2])
  expect(await host.watch.seek(2)).toEqual({ ok: true })
  await late.until(() => late.watch.step === 2 && !late.watch.isPlaying)
  expect(await host.watch.ask()).toMatchObject({ code: 'not-now' })
  expect(await host.watch.redraw({ tool: 'fill', cells: [{ x: 1, y: 0 }] })).toMatchObject({ code: 'not-now' })
})

test('the server judges a run itself, and refuses one that it cannot read', async () => {
  const { host, links } = await classroom()
  const lie = { events: 'v2,0 p2,0;2,1;2,2;3,2;4,2;4,3', verdict: { outcome: 'solved' } }
  expect((await send(links.play, 'Sam', lie)).submission.verdict).toMatchObject({
    outcome: 'illegal',
    fault: 'Step 1 of its trail walks into a wall at (2, 1).',
  })
  for (const [bad, code] of [
    [{ events: 'v2,0 <script>' }, 'malformed'],
    [{ events: 'c99,99:r' }, 'malformed'],
    [{ events: 'l '.repeat(300_000).trim() }, 'malformed'],
    [{ events: 'l'.repeat(950_000) }, 'too-big'],
    [{ events: 'l'.repeat(1_100_000) }, 'too-big'],
    [{ record: null }, 'malformed'],
    [{ as: 'magic' }, 'malformed'],
    [{ puzzle: parseText('###') }, 'malformed'],
    [{ puzzle: randomPuzzle({ width: 601, height: 601, generator: 'perfect' }) }, 'too-big'],
  ]) {
    expect(await send(links.play, 'Sam', bad)).toMatchObject({ ok: false, code })
  }
  for (const bytes of [[], [0xc1], [0xdd, 0xff, 0xff, 0xff, 0xff]]) {
    expect(await post(links.play, 'submissions', Uint8Array.from(bytes))).toMatchObject({ code: 'malformed' })
  }
  expect(await listOf(host)).toHaveLength(1)
})

test('a run takes the screens only where it interrupts nobody', async () => {
  const { host, links } = await classroom()
  const reason = async (link: string, name?: string) => (await send(link, name)).whyNotShown
  expect([await reason(links.play, 'Sam'), await reason(links.play, 'Sam')]).toEqual([null, null])
  expect(await reason(links.play, 'Kim')).toBe('Something else is playing.')
  await host.send('show-submissions', { submissions: [(await listOf(host))[0].id] })
  expect(await reason(links.play, 'Sam')).toBe('Something else is playing.')
  await host.watch.stop()
  expect(await reason(links.play, 'Sam')).toBe('Others are sending runs too.')
  await host.send('set-settings', { onlyHostLeads: true })
  expect(await reason(links.play, 'Sam')).toBe('The host has turned on "Only I lead".')
  await host.solve({ playing: false })
  await host.watch.ask()
  expect(await reason(links.host)).toBe('The room is answering a question.')
  await host.watch.cancelQuestion()
  expect(await send(links.host)).toMatchObject({ whyNotShown: null, submission: { name: 'Ada', seat: host.me.id } })
  await host.race.start({ maze: 'built' })
  expect(await reason(links.host)).toBe('A race or a match is under way.')
  expect(await listOf(host)).toHaveLength(9)
})

test("a pupil's run does not interrupt a lesson, even on a slide that plays nothing", async () => {
  const { host, links } = await classroom()
  const slides = [{ maze: drawnMaze('S.G'), caption: 'Walk' }]
  const { id: lesson } = await host.send('save-lesson', { title: 'Stacks', slides })
  await host.send('show-slide', { lesson })
  await host.send('set-settings', { onlyHostLeads: false })
  expect(await send(links.play, 'Sam')).toMatchObject({ whyNotShown: 'A lesson is under way.' })
})

test('a watch link, a replaced link, a dead link and a locked room each get their own refusal', async () => {
  const { server, host, links, id } = await classroom()
  await server.join(links.play, { name: 'Sam' })
  await server.join(links.watch, { name: 'Otto' })
  expect(await send(links.watch, 'Sam')).toMatchObject({
    code: 'forbidden',
    message: expect.stringMatching(/watch link/),
  })
  expect(await send(links.play, 'Otto')).toMatchObject({
    code: 'forbidden',
    message: expect.stringMatching(/only watching/),
  })
  expect(await send(links.play.replace(id, 'nowhere'), 'Sam')).toMatchObject({ code: 'no-room' })
  await host.send('set-settings', { locked: true })
  expect(await send(links.play, 'Eve')).toMatchObject({ code: 'locked' })
  expect(await send(links.play, 'Ada')).toMatchObject({ code: 'locked' })
  expect(await send(links.play, 'sam')).toMatchObject({ ok: true, submission: { name: 'Sam' } })
  await host.send('replace-link', { link: 'play' })
  expect(await send(links.play, 'sam')).toMatchObject({ code: 'bad-link' })
})

test("runs follow their seat's name, and go when the host removes it", async () => {
  const { server, host, links } = await classroom()
  await send(links.play, 'Sam')
  const sam = await server.join(links.play, { name: 'Sam' })
  await send(links.play, 'Sam', { pc: 'another' })
  await send(links.play, 'Ada')
  expect(await namesIn(host)).toEqual(['Sam', 'Sam 2', 'Ada 2'])
  await host.send('rename-seat', { seat: sam.me.id, name: 'Samuel' })
  await send(links.play, 'Sam')
  expect(await namesIn(host)).toEqual(['Samuel', 'Sam 2', 'Ada 2', 'Samuel'])

  await host.send('remove-seat', { seat: sam.me.id })
  expect(await namesIn(host)).toEqual(['Sam 2', 'Ada 2'])
  expect(host.state.watch).toMatchObject({ playback: null, ending: 'The run was removed, so the playback ended.' })
  expect(await send(links.play, 'Alias', { pc: 'Sam' })).toMatchObject({ code: 'removed' })
  await host.send('forget-removals', {})
  expect(await send(links.play, 'Alias', { pc: 'Sam' })).toMatchObject({ ok: true })
})

test("the room's word filter covers authors' names and the texts on cells", async () => {
  const { host, links } = await classroom()
  const { submission } = await send(links.play, 'shithead', { events: 'v2,0 t0,0:shit t1,0:12' })
  const events = async () => (await host.send('get-submission', { submission: submission.id })).run.record.events
  expect(await events()).toContain('shit')
  await host.send('set-settings', { names: 'filtered' })
  await send(links.play, 'shithead')
  await send(links.play, 'shitface')
  expect(await events()).toBe('v2,0 u0,0 t1,0:12')
  const names = await namesIn(host)
  expect(names.join()).not.toContain('shit')
  expect([names[1] === names[0], names[2] === names[0]]).toEqual([true, false])
})

test("35 pupils send six runs each at once, and each one's last five are kept", async () => {
  const { host, links } = await classroom()
  const pupils = Array.from({ length: 35 }, (_, n) => `Pupil ${n}`)
  const sendSix = async (name: string) => {
    for (let run = 0; run < 6; run++) expect(await send(links.play, name)).toMatchObject({ ok: true })
  }
  await Promise.all(pupils.map(sendSix))
  const list = await listOf(host)
  expect([list.length, host.state.seats.length]).toEqual([35 * LIMITS.submissionsPerAuthor, 1])
  expect(pupils.filter((pupil) => list.some(({ name, number }) => name === pupil && number === 6))).toEqual(pupils)

  const answers = await Promise.all(Array.from({ length: 60 }, () => send(links.play, 'Pupil 0')))
  expect(answers.some(({ code }) => code === 'too-fast')).toBe(true)
  for (let other = 0; other < 30; other++) await send(links.play, `Latecomer ${other}`)
  expect(await listOf(host)).toHaveLength(LIMITS.submissions)
  expect(new Set(await namesIn(host)).size).toBe(65)
})

test("one computer that sends under ever new names neither pushes out a classmate's run nor holds up the next", async () => {
  const { host, links } = await classroom()
  await send(links.play, 'Kim')
  let sent = 0
  while ((await send(links.play, `Alias ${sent}`, { pc: 'cheeky' })).ok) sent++
  expect(sent).toBeGreaterThanOrEqual(LIMITS.submissions)
  for (const name of ['Lee', 'Max', 'Noor']) expect(await send(links.play, name)).toMatchObject({ ok: true })
  expect((await namesIn(host)).filter((name) => !name.startsWith('Alias'))).toEqual(['Kim', 'Lee', 'Max', 'Noor'])
}, 60_000)

test("runs count in the room's memory, and a removal frees it", async () => {
  const { server, host, links } = await classroom({ roomMemoryMb: 0.3 })
  const before = server.rooms.memory.total
  const long = { events: 'v2,0 '.repeat(30_000).trim() }
  const { submission } = await send(links.play, 'Sam', long)
  expect(server.rooms.memory.total - before).toBeGreaterThan(150_000)
  expect(await send(links.play, 'Kim', long)).toMatchObject({
    code: 'too-big',
    message: expect.stringMatching(/for this run/),
  })
  await host.send('remove-submissions', { submissions: [submission.id] })
  expect(server.rooms.memory.total).toBe(before)
  expect(await host.send('get-submission', { submission: submission.id })).toMatchObject({ code: 'not-found' })
})

test('runs on one maze are compared with each other and with our searches, and a 1.0.0 client sits that out', async () => {
  const { host, links } = await classroom()
  const old = await rawClient(links.play)
  await send(links.play, 'Sam')
  await send(links.play, 'Kim', { events: 'v2,0' })
  await send(links.play, 'Lee', { puzzle: parseText('S.G'), events: 'v0,0' })
  const [sam, kim, lee] = (await listOf(host)).map(({ id }) => id)
  const show = (submissions, searches = []) => host.send('show-submissions', { submissions, searches })
  expect(await show([sam, lee])).toMatchObject({ message: 'Only runs on the same maze can be compared.' })
  for (const tooFewOrMany of [show([], ['bfs']), show([sam, sam]), show([sam, kim], ['bfs', 'dfs', 'astar'])]) {
    expect(await tooFewOrMany).toMatchObject({ code: 'malformed' })
  }
  expect(await show([sam, kim], ['bfs'])).toEqual({ ok: true })
  expect(host.watch.results).toMatchObject([{ search: 'bfs', steps: 5, visited: 9 }])

  await old.ask('time', {})
  expect(JSON.stringify(old.traffic)).not.toContain('"kind":"programs"')
  expect(old.traffic.findLast(([name]) => name === 'snapshot')[1].state.watch).toEqual({
    playback: null,
    ending: 'This playback is newer than your program, so you sit it out. Upgrade to watch it.',
  })
})
