import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { importMaze } from '@mazemates/model/formats/import/import-maze'
import { toText } from '@mazemates/model/formats/text'
import { describe, expect, test } from 'vitest'
import { restore } from '../store/backups.ts'
import { upgradeSuite } from '../store/testing/upgrade-suite.ts'
import { tempFolder, testServer } from '../testing/test-server.ts'
import { readClassRoom } from './testing/read-class-room.js'

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))
const MAZE = 'S...\n##.#\nG..#'
const TERRAIN = 'S2#\n#4.\n9.G'
const TITLE = 'Zoë’s <club>'
const RELEASES = readdirSync(FIXTURES)
const FORMATS = ['txt', 'json', 'csv', 'png', 'svg']

async function serveStored(release: string, kind: string) {
  const data = tempFolder()
  if (kind === 'database') copyFileSync(join(FIXTURES, release, 'mazemates.sqlite'), join(data, 'mazemates.sqlite'))
  else await restore({ data }, join(FIXTURES, release, 'backup.sqlite'))
  return testServer({ data })
}

describe.each(RELEASES)('what release %s stored', (release) => {
  const file = (name: string) => join(FIXTURES, release, name)

  test.each(FORMATS)('its exported %s imports as the same maze', (format) => {
    const imported = importMaze(readFileSync(file(`maze.${format}`)))
    expect(imported.ok && toText(imported.puzzle)).toBe(MAZE)
    if (format === 'json') expect(imported).toMatchObject({ title: TITLE })
  })

  test.each(['database', 'backup'])('its %s opens whole, by the same links', async (kind) => {
    const server = await serveStored(release, kind)
    const { id, keys, code, tokens, removed } = JSON.parse(readFileSync(file('room.json'), 'utf8'))
    const link = (key: string) => `${server.url}/r/${id}#${key}`

    const host = await server.join(link(keys.host), { token: tokens.host })
    expect(toText(host.puzzle)).toBe(MAZE)
    expect(host.state).toMatchObject({
      title: TITLE,
      settings: { onlyHostLeads: true },
      race: { roundsPlayed: 2, setup: { maze: 'built', graceSeconds: 1 } },
      seats: [
        { name: 'Otter', role: 'host', tab: 'watch' },
        { name: 'Fox 🦊', color: 5, points: 10 },
        { name: 'Minos', bot: 'hard', namedByHost: true },
      ],
    })
    expect((await server.join(link(keys.play), { token: tokens.friend })).me.name).toBe('Fox 🦊')
    expect((await server.join(link(keys.watch))).me.role).toBe('spectator')
    expect(await (await server.post('/api/codes', { code })).json()).toEqual({ link: link(keys.play) })
    for (const token of removed)
      await expect(server.join(link(keys.play), { token })).rejects.toMatchObject({ code: 'removed' })

    for (const name of ['get-results-csv', 'get-guesses-csv'] as const) {
      const answer = await host.send(name, {})
      expect(answer.ok && answer.csv.match(/,Fox,/g)).toHaveLength(2)
    }
    const history = await host.send('list-versions', {})
    const named = history.ok ? history.versions.find(({ label }) => label === 'Ours') : undefined
    await host.reset()
    await host.send('restore-version', { version: named?.id ?? '' })
    expect(toText(host.puzzle)).toBe(MAZE)
  })
})

describe.each(RELEASES.filter((release) => release !== '1.0.0'))('what release %s stored of a class', (release) => {
  const read = (name: string) => readFileSync(join(FIXTURES, release, name))

  test.each(FORMATS)('its exported %s imports with its terrain', (format) => {
    const imported = importMaze(read(`terrain.${format}`))
    expect(imported.ok && [toText(imported.puzzle), imported.puzzle.maze.isOpenField]).toEqual([TERRAIN, true])
  })

  test.each([
    ['database', 'changes'],
    ['database', 'checkpoint'],
    ['backup', 'changes'],
    ['backup', 'checkpoint'],
  ])('its %s keeps a match, a lesson, marks and terrain, stored as %s', async (kind, storedAs) => {
    const server = await serveStored(release, kind)
    const { id, keys, tokens, shown } = JSON.parse(String(read('class-rooms.json')))[storedAs]
    const host = await server.join(`${server.url}/r/${id}#${keys.host}`, { token: tokens.host })
    const pupil = await server.join(`${server.url}/r/${id}#${keys.play}`, { token: tokens.pupil })
    expect(await readClassRoom(host, pupil)).toMatchObject(shown)
    expect([toText(host.puzzle), host.puzzle.maze.isOpenField]).toEqual([TERRAIN, true])

    const { versions } = await host.send('list-versions', {})
    await host.reset()
    await host.send('restore-version', { version: versions.find(({ label }) => label === 'Muddy').id })
    expect([toText(host.puzzle), host.puzzle.maze.isOpenField]).toEqual([TERRAIN, true])
  })
})

describe('a database of release 1.0.0', () => upgradeSuite(async () => ({ data: tempFolder() })))
