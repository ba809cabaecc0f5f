import { toText } from '@mazemates/model/formats/text'
import type { Room } from '@mazemates/sdk/room'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { testServer } from '../testing/test-server.ts'

const isField = ({ puzzle }: Room) => puzzle.maze.isOpenField
const setField = (room: Room, open: boolean) => room.send('set-open-field', { open })
const clear = (room: Room, text: string) => room.edit({ tool: 'clear', cells: cells(text) })

test('a reset can give a field with no wall, with or without ends, and a plain one brings the rule back', async () => {
  const { host } = await (await testServer()).hostRoom()
  await host.reset({ width: 3, height: 3, open: true })
  expect([toText(host.puzzle), isField(host)]).toEqual(['...\n...\n...', true])
  await host.reset({ width: 7, open: true, ends: true })
  expect(toText(host.puzzle)).toBe('.......\n.S...G.\n.......')
  expect(await host.reset({ ends: true })).toMatchObject({ code: 'malformed' })
  await host.reset({ width: 2, height: 1 })
  expect([toText(host.puzzle), isField(host)]).toEqual(['##', false])
})

test('the switch lifts the 2x2 rule for everyone, and switching back keeps the squares', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('..#\n.##')
  const friend = await server.join(links.play)
  await setField(friend, true)
  expect(await clear(host, '1,1 2,0')).toEqual({ ok: true, refused: [] })
  await setField(friend, false)
  expect(await clear(host, '2,1')).toMatchObject({ refused: cells('2,1') })
  expect(toText(host.puzzle)).toBe('...\n..#')
})

test('undo flips the switch back, unless someone else has flipped it since', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S.G')
  const friend = await server.join(links.play)
  await setField(host, true)
  await setField(host, true)
  expect([await host.undo(), isField(host)]).toEqual([{ ok: true, kept: 0 }, false])
  expect([await host.redo(), isField(host)]).toEqual([{ ok: true, kept: 0 }, true])
  await setField(friend, false)
  await setField(friend, true)
  expect([await host.undo(), isField(host)]).toEqual([{ ok: true, kept: 1 }, true])
})

test('in a field, undo may open a 2x2 square that was never there', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('..\n.#')
  await host.edit({ tool: 'fill', cells: cells('0,0') })
  const friend = await server.join(links.play)
  await setField(friend, true)
  await clear(friend, '1,1')
  expect([await host.undo(), toText(host.puzzle)]).toEqual([{ ok: true, kept: 0 }, '..\n..'])
})

test('the switch goes with its maze through a restart, History, a resize and a copy', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom('S#G')
  await host.send('save-version', { name: 'Same name' })
  await setField(host, true)
  await host.send('save-version', { name: 'Same name' })
  await server.restart()
  expect(isField(await server.join(links.watch))).toBe(true)

  const [field, maze] = (await host.send('list-versions', {})).versions.filter(({ kind }) => kind === 'named')
  await host.send('restore-version', { version: maze.id })
  expect(isField(host)).toBe(false)
  await host.send('restore-version', { version: field.id })
  await host.send('resize', { width: 4, height: 2 })
  const { id, key } = await host.send('copy-room', {})
  const copy = await server.join(`${server.url}/r/${id}#${key}`)
  expect([toText(copy.puzzle), isField(copy)]).toEqual(['S#G.\n....', true])
})

test('Randomize gives an open field with the field generator alone', async () => {
  const { host } = await (await testServer()).hostRoom()
  await host.randomize({ generator: 'field' })
  expect(isField(host)).toBe(true)
  await host.randomize()
  expect(isField(host)).toBe(false)
})
