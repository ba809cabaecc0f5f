import '@mazemates/model/testing/later-release'
import { spawn } from 'node:child_process'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { parseText, toText } from '@mazemates/model/formats/text'
import { stackOrQueue } from '@mazemates/model/lessons/built-in/stack-or-queue'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { KINDS } from '../testing/arenas.ts'
import { cells } from '../testing/drawing.ts'
import { BREADTH_FIRST, granted, workOut } from '../testing/pupils.ts'
import { east, run, whenResults } from '../testing/racing.ts'
import { testServer } from '../testing/test-server.ts'
import { unzipLibrary } from './testing/library.js'

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))
const RELEASES = readdirSync(FIXTURES)

/** A release's model and SDK, which are there once the tests of the enclosing group run. */
function libraryOf(release: string) {
  let folder: string
  const library = {
    async join(link: string) {
      const room = await library.joinRoom(link, { name: 'Old', timeoutMs: 60_000 })
      onTestFinished(() => room.close())
      const heard = { events: [], phases: new Set() }
      room.on('event', (event) => heard.events.push(event))
      room.on('change', () => heard.phases.add(room.phase))
      return Object.assign(room, { heard })
    },
  }
  beforeAll(async () => {
    folder = unzipLibrary(join(FIXTURES, release, 'library.zip'))
    const load = (name: string) => import(pathToFileURL(join(folder, 'dist', name)).href)
    Object.assign(library, await load('sdk.js'), await load('model.js'), {
      exampleBot: join(folder, 'examples/bot.js'),
    })
  })
  afterAll(() => rmSync(folder, { recursive: true }))
  return library
}

describe.each(RELEASES)("the SDK of release %s, on today's server", (release) => {
  const old = libraryOf(release)

  test('builds, solves, asks the room, races in fog and comes back after a restart', async () => {
    const server = await testServer()
    const { links } = await server.createRoom()
    const host = await old.join(links.host)
    const friend = await server.join(links.play)

    expect(await host.import(old.parseText('S.#G'))).toEqual({ ok: true })
    expect(await host.edit({ tool: 'clear', cells: cells('2,0') })).toEqual({ ok: true, refused: [] })
    expect([await host.undo(), await host.redo()]).toEqual(Array(2).fill({ ok: true, kept: 0 }))
    expect(await host.solve({ search: 'astar', playing: false })).toMatchObject({ steps: 3, visited: 3 })
    await host.watch.ask()
    await friend.until(() => friend.watch.question)
    await friend.watch.guess({ x: 0, y: 0 })
    await host.watch.reveal()
    expect(host.watch.question.reveal).toEqual({ cell: { x: 0, y: 0 }, heat: [{ x: 0, y: 0, guesses: 1 }] })

    await host.race.start({ maze: 'built', fog: true })
    await Promise.all([run(host, east(3)), run(friend, ['WEST', 'EAST', 'WEST', ...east(3)])])
    await whenResults(host, friend)
    expect(
      host.race
        .standings()
        .map(({ steps }) => steps)
        .sort(),
    ).toEqual([3, 5])
    expect(host.race.standings()).toEqual(friend.race.standings())

    await server.restart()
    expect(await host.edit({ tool: 'fill', cells: cells('1,0') })).toMatchObject({ ok: true })
    expect([old.toText(host.puzzle), host.seats]).toMatchObject([
      'S#.G',
      friend.seats.map(({ points }) => ({ points })),
    ])
    expect(host.me.points).toBeGreaterThanOrEqual(8)
  })

  test('sits a newer kind of round out with a sentence, and holds up neither its start nor its end', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S.G')
    const program = await old.join(links.play)
    await host.send('set-race', { kind: 'fetch' })
    await host.race.setReady()
    await run(host, east(4))
    expect(await program.send('set-profile', { name: 'Older' })).toEqual({ ok: true })
    await whenResults(host)
    expect(host.race.standings()).toMatchObject([{ seat: host.me.id, points: 10 }])

    await program.until(() => program.seats[0].points === 10)
    expect([...program.heard.phases]).toEqual(['open'])
    const aboutRounds = program.heard.events.filter(({ type }) => /^race[r-]|progress/.test(type))
    expect(aboutRounds.filter(({ type }) => type !== 'race-setup-changed')).toEqual([
      { type: 'race-called-off', message: expect.stringMatching('you sit it out') },
    ])
    await program.move('EAST')
    await host.until(() => host.explorers.get(program.me.id)?.position.x === 1)
  })

  test('has an example bot that waits through a newer kind of round, and wins the Classic one after it', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S..G')
    await host.send('set-race', { kind: 'fetch' })
    const bot = spawn(process.execPath, [old.exampleBot, links.play], { stdio: 'inherit' })
    onTestFinished(() => void bot.kill())
    await host.until(() => host.state.race.ready.length === 1)

    await host.race.start({ kind: 'fetch' })
    await run(host, east(4))
    await whenResults(host)
    await host.race.start({ maze: 'built', onlyReady: true })
    await whenResults(host)
    expect(host.race.round).toMatchObject({ kind: 'classic', results: { placings: [{ name: 'Theseus', points: 10 }] } })
  })

  test('sits a newer playback out with a sentence, and watches the next', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S.G')
    const program = await old.join(links.play)
    await host.watch.compare({ searches: ['dfs', 'newer'] })
    await host.solve({ search: 'newer', playing: false })
    await host.watch.ask()
    await program.send('get-undo', {})
    expect([program.watch.results, program.watch.question, program.heard.events]).toEqual([[], null, []])
    expect(program.watch.ending).toMatch('you sit it out')

    await host.watch.cancelQuestion()
    await host.solve({ search: 'bfs' })
    await program.until(() => program.watch.results.length > 0)
    expect(program.watch.results).toMatchObject([{ search: 'bfs', steps: 2 }])
  })

  test('has an example bot that finishes in an open field with terrain', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom()
    const field = parseText('S2.\n.2G')
    field.maze.isOpenField = true
    await host.import(field)
    await host.send('set-race', { terrain: true })
    const bot = spawn(process.execPath, [old.exampleBot, links.play], { stdio: 'inherit' })
    onTestFinished(() => void bot.kill())
    await host.until(() => host.state.race.ready.length === 1)

    await host.race.start({ maze: 'built', onlyReady: true })
    await whenResults(host)
    const [{ name, steps, cost, time }] = host.race.round.results.placings
    expect(name).toBe('Theseus')
    expect(cost).toBeGreaterThan(steps)
    expect(time).toBeGreaterThanOrEqual(100 * cost)
  })
})

describe('the SDK of release 1.0.0, among what it does not know', () => {
  const old = libraryOf('1.0.0')

  test("follows a lesson's maze, search and question, and is sent no slide", async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom()
    const pupil = await old.join(links.play)
    const { id: lesson } = await granted(host.send('save-lesson', stackOrQueue))
    await host.send('show-slide', { lesson, slide: 2 })
    await host.lesson.next()
    await pupil.until(() => pupil.watch.question)
    expect([old.toText(pupil.puzzle), pupil.watch.step]).toEqual([toText(host.puzzle), host.watch.step])
    expect(await pupil.watch.guess({ x: 4, y: 4 })).toEqual({ ok: true })
    expect(pupil.heard.events.map(({ type }) => type)).not.toContain('slide-changed')
    expect((await old.join(links.watch)).state).not.toHaveProperty('slide')
  })

  test('sits Trap the maze out, and is sent no piece and no cursor', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S.G')
    const [program, watcher] = [await old.join(links.play), await server.join(links.watch)]
    await host.race.start({ kind: 'trap' })
    host.point({ at: { x: 12, y: 3 } })
    expect(await host.race.place({ piece: 'mud', cell: host.race.traps.cells[0] })).toEqual({ ok: true })
    await watcher.until(() => watcher.pointers.size === 1)
    const sent = await program.send('place-piece', { piece: 'mud', cell: host.race.traps.cells[0] })
    expect([sent.ok, program.phase, program.pointers.size]).toEqual([false, 'open', 0])
    expect(program.heard.events.map(({ type }) => type)).not.toContain('progress-made')
    expect(host.race.round.racers).not.toContain(program.me.id)
  })

  test('sits out each round in an arena, while bots come to fill the corners and go again', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S.G')
    const program = await old.join(links.play)
    for (const kind of KINDS) {
      expect(await host.race.start({ kind })).toEqual({ ok: true })
      expect(host.race.round.racers).not.toContain(program.me.id)
      await program.send('get-undo', {})
      expect([program.seats.length, program.explorers.size]).toEqual([5, 0])
      await host.send('call-off-race', {})
    }
    expect([...program.heard.phases]).toEqual(['open'])

    await host.race.start({ maze: 'built' })
    await program.until(() => program.phase !== 'open')
    expect(program.seats.map(({ id }) => id)).toEqual([host.me.id, program.me.id])
    expect([...program.explorers.keys()].sort()).toEqual([host.me.id, program.me.id])
  })

  test('builds in an open field, where the server allows what its own 2x2 rule would not', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S.\n.#')
    const program = await old.join(links.play)
    await host.send('set-open-field', { open: true })
    await host.edit({ tool: 'terrain', cost: 4, cells: cells('1,0') })
    expect(await program.edit({ tool: 'clear', cells: cells('1,1') })).toEqual({ ok: true, refused: [] })
    expect(old.toText(program.puzzle)).toBe('S.\n..')

    await host.reset({ width: 3, height: 2, open: true })
    await program.until(() => program.puzzle.getWidth() === 3)
    expect(await program.edit({ tool: 'fill', cells: cells('0,0') })).toMatchObject({ ok: true })
    expect(old.toText(program.puzzle)).toBe('#..\n...')
  })

  test('sees terrain as floor, and is held to its pace without losing a step', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom()
    const muddy = parseText('S...G')
    for (const cell of [1, 2]) muddy.maze.layers.set('cost', cell, 4)
    await host.import(muddy)
    const program = await old.join(links.play)
    expect(old.toText(program.puzzle)).toBe('S...G')

    await host.race.start({ maze: 'built' })
    await Promise.all([run(program, east(4)), run(host, east(4))])
    await whenResults(host, program)
    const { cells: walked, times } = (await host.send('get-runs', {})).runs.find(({ seat }) => seat === program.me.id)
    expect(walked).toEqual([0, 1, 2, 3, 4])
    for (const [step, ms] of [400, 400, 100, 100].entries())
      expect(times[step + 1] - times[step]).toBeGreaterThanOrEqual(ms)
  })
})

describe.each(RELEASES.filter((release) => release !== '1.0.0'))('the SDK of release %s, in a class', (release) => {
  const old = libraryOf(release)

  test('paints terrain in an open field, and solves by cost', async () => {
    const server = await testServer()
    const { host, links } = await server.hostRoom('S.G\n.#.')
    const program = await old.join(links.play)
    await granted(program.send('set-open-field', { open: true }))
    await granted(program.edit({ tool: 'clear', cells: cells('1,1') }))
    await granted(program.edit({ tool: 'terrain', cost: 9, cells: cells('1,0') }))
    expect(await program.solve({ search: 'dijkstra' })).toMatchObject({ steps: 4, cost: 4 })
    await host.until(() => host.watch.results.length > 0)
    expect([old.toText(program.puzzle), toText(host.puzzle)]).toEqual(Array(2).fill('S9G\n...'))
  })

  test('starts a match, is dealt into its round, and reads its table', async () => {
    const server = await testServer()
    const program = await old.join((await server.createRoom()).links.host)
    await granted(program.match.start({ rounds: ['gems', 'dash'], teams: 2 }))
    await granted(program.send('start-next-round', {}))
    await program.until(() => program.phase === 'racing')
    expect([program.race.round.kind, program.explorers.has(program.me.id)]).toEqual(['gems', true])
    await granted(program.send('end-match', {}))
    await program.until(() => program.match.isOver)
    expect([program.match.standings().length, program.match.teams().length]).toEqual([4, 2])
  })

  test('sets an exercise, hands it in and reads the marks', async () => {
    const server = await testServer()
    const { links } = await server.createRoom()
    const [teacher, pupil] = [await old.join(links.host), await old.join(links.play)]
    const { exercise } = await granted(teacher.exercises.set(BREADTH_FIRST))
    const { work } = await granted(pupil.exercises.start(exercise))
    const handedIn = await granted(pupil.exercises.handIn(work, workOut(BREADTH_FIRST, work)))
    expect(handedIn.work.latest.mark).toEqual({ score: 100, wrong: null })
    const { standings } = await granted(teacher.exercises.marks(exercise))
    expect(standings).toMatchObject([{ seat: pupil.me.id }])
  })
})
