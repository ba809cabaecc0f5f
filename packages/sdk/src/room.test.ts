import { toText } from '@mazemates/model/formats/text'
import { FLOOR_MS } from '@mazemates/model/step'
import { LIMITS } from '@mazemates/protocol/limits'
import { encodeMove } from '@mazemates/protocol/moves'
import { expect, test } from 'vitest'
import { cells } from '../../server/src/testing/drawing.ts'
import { simulation } from '../../server/src/testing/simulation.ts'
import { testServer } from '../../server/src/testing/test-server.ts'
import { joinRoom } from './join-room.ts'

test('my stroke shows at once, and is corrected when a colleague got there first', async () => {
  const sim = await simulation()
  const near = await sim.host('..\n##')
  const far = await sim.join('play', { roundTripMs: 200 })
  const answer = far.edit({ tool: 'clear', cells: cells('0,1') })
  expect(toText(far.puzzle)).toBe('..\n.#')
  void near.edit({ tool: 'clear', cells: cells('1,1') })
  const repainted: number[] = []
  far.on('cells', (changed) => repainted.push(...changed))

  expect(await sim.clock.during(answer)).toMatchObject({ refused: cells('0,1') })
  expect(toText(far.puzzle)).toBe('..\n#.')
  expect(new Set(repainted)).toEqual(new Set([2, 3]))
})

test('my move shows at once, and is corrected when the cell was filled meanwhile', async () => {
  const sim = await simulation()
  const near = await sim.host('S.G')
  const far = await sim.join('play', { roundTripMs: 200 })
  void far.move('EAST')
  expect(far.explorer?.position).toEqual({ x: 1, y: 0 })
  void near.edit({ tool: 'fill', cells: cells('1,0') })
  await sim.clock.advance(500)
  expect(far.explorer).toEqual({ position: { x: 0, y: 0 }, heading: 'EAST' })
})

test('I can walk an explorer that I have just placed into a cell that my unanswered stroke opens', async () => {
  const server = await testServer()
  const { host } = await server.hostRoom('.#G')
  void host.edit({ tool: 'explorer', cells: cells('0,0') })
  void host.edit({ tool: 'clear', cells: cells('1,0') })
  await host.move('EAST')
  await host.until(() => host.state.explorers.get(host.me.id)?.heading === 'EAST')
  expect(host.state.explorers.get(host.me.id)?.position).toEqual({ x: 1, y: 0 })
})

test.each([false, true])('a command whose answer was lost applies once (server restarted: %s)', async (restart) => {
  const sim = await simulation()
  const host = await sim.host(undefined, { roundTripMs: 200 })
  const answer = host.randomize()
  await sim.clock.advance(150)
  const saved = toText((await sim.room()).state.built.puzzle)
  expect(host.state.built.id).toBe(1)
  host.line.cut()
  if (restart) await sim.restart()

  expect(await sim.clock.during(answer)).toEqual({ ok: true, seed: expect.any(Number) })
  expect([host.state.built.id, toText(host.puzzle)]).toEqual([2, saved])
})

test('strokes drawn offline show on my screen, and are judged in order on my return', async () => {
  const sim = await simulation()
  const host = await sim.host(`..${'#'.repeat(28)}\n${'#'.repeat(30)}`)
  const away = await sim.join('play')
  away.line.online = false
  away.line.cut()
  const answers = Array.from({ length: 20 }, (_, x) => away.edit({ tool: 'clear', cells: [{ x: x + 1, y: 1 }] }))
  expect([away.pending, away.puzzle.maze.count('OPEN')]).toEqual([20, 22])
  await sim.clock.during(host.edit({ tool: 'clear', cells: cells('0,1') }))

  away.line.online = true
  const refused = (await sim.clock.during(Promise.all(answers))).flatMap((answer) => (answer.ok ? answer.refused : []))
  expect(refused).toEqual(cells('1,1'))
  expect([away.state.built.version, toText(away.puzzle)]).toEqual([20, toText(host.puzzle)])
})

test('a program that sends a thousand commands at once is paced, and none is refused', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const answers = Array.from({ length: 1000 }, (_, count) => host.race.setReady(count < 0))
  expect((await sim.clock.during(Promise.all(answers))).filter(({ ok }) => !ok)).toEqual([])
})

test('a stroke that is malformed or too big is refused, and the connection stays', async () => {
  const { host } = await (await testServer()).hostRoom('S#G')
  const many = (length: number) => Array.from({ length }, () => ({ x: 1, y: 0 }))
  expect(await host.edit({ tool: 'clear', cells: many(LIMITS.strokeCells + 1) })).toMatchObject({ code: 'too-big' })
  expect(await host.edit({ tool: 'clear', cells: many(200_000) })).toMatchObject({ code: 'too-big' })
  expect(await host.edit({ tool: 'paint', cells: [null] } as never)).toMatchObject({ code: 'malformed' })
  await expect(host.move('UP' as never)).rejects.toThrow(TypeError)
  expect([host.status, toText(host.puzzle)]).toEqual(['connected', 'S#G'])
})

test('closing answers what is still pending', async () => {
  const sim = await simulation()
  const host = await sim.host('S#G', { roundTripMs: 200 })
  const answer = host.edit({ tool: 'clear', cells: cells('1,0') })
  const waiting = host.until(() => false)
  host.close()
  expect(await answer).toMatchObject({ ok: false, code: 'closed' })
  await expect(waiting).rejects.toThrow('closed')
})

test('closing ends the moves that wait, so they keep no program alive', async () => {
  const sim = await simulation()
  const host = await sim.host(`S${'.'.repeat(50)}`)
  const moves = Promise.all(Array.from({ length: 50 }, () => host.move('EAST')))
  const closedAt = sim.clock.now()
  host.close()
  await sim.clock.during(moves)
  expect(sim.clock.now() - closedAt).toBeLessThanOrEqual(FLOOR_MS)
})

test('a command that waits is sent as it was given, whatever becomes of its object', async () => {
  const sim = await simulation()
  const host = await sim.host()
  host.line.cut()
  const size = { width: 3, height: 1 }
  const answer = host.reset(size)
  size.width = 9
  await sim.clock.during(answer)
  expect(toText(host.puzzle)).toBe('###')
})

test('a listener that throws is reported, and stops neither moves nor commands', async () => {
  const sim = await simulation()
  const host = await sim.host('S.#G')
  const stop = host.on('move', () => {
    stop()
    throw new Error('A bug in a listener')
  })
  const moved = host.move('EAST')
  await expect(sim.clock.advance(0)).rejects.toThrow('A bug in a listener')
  await sim.clock.during(Promise.all([moved, host.move('WEST'), host.edit({ tool: 'clear', cells: cells('2,0') })]))
  expect(host.explorer).toEqual({ position: { x: 0, y: 0 }, heading: 'WEST' })
})

test('waiting for a condition fails if the condition throws', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const waiting = host.until(() => host.state.title && expect.unreachable('A bug in a condition'))
  const failed = expect(waiting).rejects.toThrow('A bug in a condition')
  await sim.clock.during(Promise.all([host.send('set-title', { title: 'Club' }), failed]))
})

test("drawing from within a listener does not bend the others' moves", async () => {
  const sim = await simulation()
  const walker = await sim.host('S..')
  const drawer = await sim.join('play')
  const stop = drawer.on('move', () => {
    stop()
    drawer.sketch({ tool: 'fill', cells: cells('2,0') })
  })
  const step = encodeMove(walker.me.id, 'EAST')
  sim.rooms.all[0].audience.sendTick([step + step])
  await sim.clock.advance(0)
  expect(drawer.state.explorers.get(walker.me.id)?.position).toEqual({ x: 2, y: 0 })
  expect(toText(drawer.puzzle)).toBe('S.#')
})

test('a snapshot in the middle of my run does not pull me back', async () => {
  const sim = await simulation()
  const host = await sim.host(`S${'.'.repeat(12)}`)
  const far = await sim.join('play', { roundTripMs: 400 })
  const places: number[] = []
  far.on('explorers', () => places.push(far.explorer?.position.x ?? -1))
  const run = Promise.all(Array.from({ length: 12 }, () => far.move('EAST')))
  await sim.clock.advance(450)
  await sim.clock.during(Promise.all([run, host.send('replace-link', { link: 'watch' })]))
  expect(places).toEqual(places.toSorted((a, b) => a - b))
  expect(places.at(-1)).toBe(12)
})

test('a link whose address cannot be read is a bad link', async () => {
  await expect(joinRoom('http://[/r/abc#key')).rejects.toMatchObject({ name: 'JoinError', code: 'bad-link' })
})

test('a question to the server is not unsaved work', async () => {
  const sim = await simulation()
  const room = await sim.host()
  const answers = Promise.all([room.send('get-undo', {}), room.send('set-title', { title: 'Club' })])
  expect(room.pending).toBe(1)
  await sim.clock.during(answers)
  expect(room.pending).toBe(0)
})

test("a device whose clock stood still finds the server's time again as soon as it checks", async () => {
  const sim = await simulation()
  const device = { roundTripMs: 40, skewMs: 0 }
  const room = await sim.join('play', device)
  await sim.clock.advance(2000)
  device.skewMs = -8000
  room.checkClock()
  await sim.clock.advance(40)
  expect(room.now()).toBe(sim.clock.now())
})
