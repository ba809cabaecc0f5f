import { parseText, toText } from '@mazemates/model/formats/text'
import { systemClock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'
import { formatLink } from '@mazemates/protocol/links'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { KEEP_EVERY_MS } from '../../building/history.ts'
import type { ServerOptions } from '../../server.ts'
import { cells } from '../../testing/drawing.ts'
import { testServer } from '../../testing/test-server.ts'
import { DAMAGED_VERSION } from '../version-store.ts'
import { flipByte } from './harm.ts'

async function versionsOf(room: Room, only?: string) {
  const answer = await room.send('list-versions', {})
  return answer.ok ? answer.versions.filter(({ kind }) => !only || kind === only) : expect.unreachable()
}

/** What History must do on every store. `newPlace` gives the settings for an empty one. */
export function historySuite(newPlace: () => Promise<Partial<ServerOptions>>) {
  const newServer = async (options: Partial<ServerOptions> = {}) => testServer({ ...(await newPlace()), ...options })

  test('a named version outlasts a restart with its thumbnail, and restoring it can be undone', async () => {
    const server = await newServer()
    const { host } = await server.hostRoom('S.#\n#.G')
    await host.send('save-version', { name: '<b>Final</b>' })
    await host.edit({ tool: 'fill', cells: cells('1,0') })
    await server.restart()

    const named = (await versionsOf(host)).find(({ kind }) => kind === 'named') ?? expect.unreachable()
    expect(named).toMatchObject({ label: '<b>Final</b>', width: 3, height: 2 })
    expect(named.thumbnail.shades).toEqual([255, 255, 0, 0, 255, 255])
    await host.send('restore-version', { version: named.id })
    expect(toText(host.puzzle)).toBe('S.#\n#.G')
    await host.undo()
    expect(toText(host.puzzle)).toBe('S##\n#.G')

    await host.send('delete-version', { version: named.id })
    expect(await host.send('restore-version', { version: named.id })).toMatchObject({ code: 'not-found' })
  })

  test('each version says who named it or caused it, but not in a copy, whose seats are its own', async () => {
    const server = await newServer()
    const { host, links } = await server.hostRoom('S.G')
    const pupil = await server.join(links.play, { name: 'Bo' })
    await pupil.send('save-version', { name: 'Mine' })
    await host.reset()
    await server.restart()
    expect((await versionsOf(host)).slice(0, 2)).toMatchObject([
      { label: 'Before Ada reset the maze', by: host.me.id },
      { label: 'Mine', by: pupil.me.id },
    ])
    const answer = await host.send('copy-room', {})
    expect(answer).not.toHaveProperty('versionsLeftOut')
    const [copied] = await versionsOf(await server.join(formatLink({ ...answer, base: `${server.url}/` })))
    expect([copied.label, copied.by]).toEqual(['Mine', undefined])
  })

  test('no run of Randomize pushes the maze that the class drew out of the history', async () => {
    const server = await newServer()
    const { host, links } = await server.hostRoom('S.G')
    const pupil = await server.join(links.play, { name: 'Bo' })
    for (let seed = 0; seed < 60; seed++) await pupil.randomize({ width: 9, height: 9, seed })

    const versions = await versionsOf(host)
    expect(versions).toHaveLength(LIMITS.generatedVersions + 1)
    expect(versions.at(-1)).toMatchObject({ kind: 'drawn', label: 'Before Bo randomized the maze' })
    await host.send('restore-version', { version: versions.at(-1)?.id ?? '' })
    expect(toText(host.puzzle)).toBe('S.G')
  })

  test('a version is kept every few minutes of drawing, up to the bound', async () => {
    // The date leaps and no timer runs, since a real database needs real time to answer.
    let now = systemClock.now()
    const server = await newServer({ clock: { ...systemClock, now: () => now } })
    const { host } = await server.hostRoom(`.${'#'.repeat(99)}`)
    const counts = []
    for (let x = 1; x <= 2 * (LIMITS.drawnVersions + 2); x++) {
      now += KEEP_EVERY_MS / 2 + 1
      await host.edit({ tool: 'clear', cells: [{ x, y: 0 }] })
      counts.push((await versionsOf(host, 'drawn')).length)
    }
    // The first is the imported maze.
    expect(counts.slice(0, 6)).toEqual([1, 2, 2, 3, 3, 4])
    expect(counts.at(-1)).toBe(LIMITS.drawnVersions)
  })

  test('a named version past the limit is refused, and none is dropped for it', async () => {
    const { host } = await (await newServer()).hostRoom('S.G')
    for (let count = 0; count < LIMITS.namedVersions; count++) await host.send('save-version', { name: `v${count}` })
    expect(await host.send('save-version', { name: 'one more' })).toMatchObject({ code: 'too-many' })
    expect((await versionsOf(host)).map(({ label }) => label)).toContain('v0')
  })

  test('an imported maze is in History at once, under its title', async () => {
    const { host } = await (await newServer()).hostRoom()
    await host.send('import', { maze: packPuzzle(parseText('S.G')), title: 'Friday' })
    const [imported, before] = await versionsOf(host)
    expect(imported).toMatchObject({ kind: 'drawn', label: 'Friday · Imported by Ada', width: 3, height: 1 })
    expect(before).toMatchObject({ kind: 'generated', width: 20 })
  })

  test("a label has its author's name as it is now", async () => {
    const server = await newServer()
    const { host, links } = await server.hostRoom('S.G')
    const pupil = await server.join(links.play, { name: 'Rude' })
    await pupil.reset()
    await host.send('rename-seat', { seat: pupil.me.id, name: 'Bo' })
    await server.restart()
    expect((await versionsOf(host))[0].label).toBe('Before Bo reset the maze')
  })

  /** A different maze for each number. */
  const unsent = (n: number) => ({ maze: packPuzzle(parseText('.'.repeat(n + 1))) })

  test('unsent work is kept through a restart without changing the maze, and can be restored', async () => {
    const server = await newServer()
    const { host, links } = await server.hostRoom('S.G')
    const pupil = await server.join(links.play, { name: 'Bo' })
    const { version } = await pupil.send('keep-unsent', unsent(4))
    await server.restart()
    expect(await versionsOf(host, 'unsent')).toMatchObject([{ id: version, label: 'What Bo was working on' }])
    expect(toText(host.puzzle)).toBe('S.G')
    await host.send('restore-version', { version })
    expect(toText(host.puzzle)).toBe('.....')
  })

  test("a seat's unsent work pushes out only its own, until the room has all that it keeps", async () => {
    const server = await newServer()
    const { host, links } = await server.hostRoom('S.G')
    const others = await versionsOf(host)
    const widths = async () => (await versionsOf(host, 'unsent')).map(({ width }) => width)
    await host.send('keep-unsent', unsent(0))
    const eager = await server.join(links.play)
    for (let n = 1; n <= 10; n++) await eager.send('keep-unsent', unsent(n))
    expect(await widths()).toEqual([11, 10, 9, 1])

    for (let seat = 1; seat < LIMITS.unsentVersions / LIMITS.unsentVersionsPerSeat; seat++) {
      const pupil = await server.join(links.play)
      for (let n = 0; n < LIMITS.unsentVersionsPerSeat; n++) await pupil.send('keep-unsent', unsent(20 + n))
    }
    expect(await widths()).toHaveLength(LIMITS.unsentVersions)
    expect((await widths()).at(-1)).toBe(9)
    expect((await versionsOf(host)).filter(({ kind }) => kind !== 'unsent')).toEqual(others)
  })

  test('a damaged version is refused and logged, and the room and its other versions still work', async () => {
    const server = await newServer()
    const { host, id } = await server.hostRoom('S.G')
    const [hurt, sound] = await versionsOf(host)
    await flipByte(server.rooms.services.store, { table: 'versions', column: 'maze', where: { id: hurt.id } }, 22)
    expect(await host.send('restore-version', { version: hurt.id })).toEqual(DAMAGED_VERSION)
    expect(server.logLines.find((line) => line.includes('checksum'))).toContain(id)
    expect(await host.send('restore-version', { version: sound.id })).toEqual({ ok: true })
  })

  test('a copy of the room says how many named versions it could not take', async () => {
    const server = await newServer()
    const { host } = await server.hostRoom('S.G')
    for (const name of ['Sound', 'Hurt']) await host.send('save-version', { name })
    const [hurt] = await versionsOf(host, 'named')
    await flipByte(server.rooms.services.store, { table: 'versions', column: 'maze', where: { id: hurt.id } }, 22)
    expect(await host.send('copy-room', {})).toMatchObject({ ok: true, versionsLeftOut: 1 })
  })
}
