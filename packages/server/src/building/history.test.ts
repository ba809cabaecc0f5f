import { toText } from '@mazemates/model/formats/text'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'
import { KEEP_EVERY_MS } from './history.ts'

async function versionsOf(room: Room) {
  const answer = await room.send('list-versions', {})
  return answer.ok ? answer.versions : expect.unreachable()
}

test('a named version outlasts a restart with its thumbnail, and restoring it can be undone', async () => {
  const server = await testServer()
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

test('no run of Randomize pushes the maze that the class drew out of the history', async () => {
  const server = await testServer()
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
  const sim = await simulation()
  const host = await sim.host(`.${'#'.repeat(99)}`)
  const drawn = async () => (await sim.clock.during(versionsOf(host))).filter(({ kind }) => kind === 'drawn').length
  const counts = []
  for (let x = 1; x <= 2 * (LIMITS.drawnVersions + 2); x++) {
    await sim.clock.advance(KEEP_EVERY_MS / 2 + 1)
    await sim.clock.during(host.edit({ tool: 'clear', cells: [{ x, y: 0 }] }))
    counts.push(await drawn())
  }
  expect(counts.slice(0, 6)).toEqual([0, 1, 1, 2, 2, 3])
  expect(counts.at(-1)).toBe(LIMITS.drawnVersions)
})

test('a named version past the limit is refused, and none is dropped for it', async () => {
  const { host } = await (await testServer()).hostRoom('S.G')
  for (let count = 0; count < LIMITS.namedVersions; count++) await host.send('save-version', { name: `v${count}` })
  expect(await host.send('save-version', { name: 'one more' })).toMatchObject({ code: 'too-many' })
  expect((await versionsOf(host)).map(({ label }) => label)).toContain('v0')
})
