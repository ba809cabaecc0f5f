import { Direction } from '@mazemates/model/direction'
import { toText } from '@mazemates/model/formats/text'
import { handOf, piecesOf } from '@mazemates/model/rounds/trap/pieces'
import { faultOfPlacing } from '@mazemates/model/rounds/trap/placing'
import { cornerOf, victimOf } from '@mazemates/model/rounds/trap/quarters'
import { withPieces } from '@mazemates/model/rounds/trap/trapper'
import { costOfWay, wayOf } from '@mazemates/model/rounds/trap/ways'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { countdownAt } from '@mazemates/protocol/race/state'
import { trapsOf } from '@mazemates/protocol/race/traps'
import { expect, test } from 'vitest'
import { placingOf, run, whenResults } from '../testing/racing.ts'
import { type LineOptions, simulation } from '../testing/simulation.ts'

/** A round that has just begun, with one player on each of these lines. The first is the host. */
async function trapping(lines: LineOptions[]) {
  const sim = await simulation()
  const players = [await sim.host('S..G', lines[0])]
  for (const line of lines.slice(1)) players.push(await sim.join('play', line))
  const [host] = players
  await sim.clock.during(host.send('set-settings', { onlyHostLeads: true }))
  await sim.clock.during(host.race.start({ kind: 'trap' }))
  await sim.clock.during(Promise.all(players.map((room) => room.until(() => room.phase === 'preparing'))))
  const goTo = (time: number) => sim.clock.advance(time - sim.clock.now())
  return { sim, host, players, goTo, deadline: countdownAt(host.race.round), ask: (sent) => sim.clock.during(sent) }
}

const onLines = (count: number, line: LineOptions = {}) => Array<LineOptions>(count).fill(line)
const trapsIn = (room) => trapsOf(room.race.round)
const cornerIn = (room) => cornerOf(trapsIn(room), room.me.id)
const piecesBy = (room, seat = room.me.id) => piecesOf(trapsIn(room)).filter(({ by }) => by === seat)
const placeMud = (room, cell = room.race.traps.cells[0]) => room.race.place({ piece: 'mud', cell })

async function fetchTheStar(room) {
  await room.until(() => room.phase === 'racing')
  const out = wayOf(room.puzzle, cornerIn(room)).map((cell) => room.puzzle.maze.positionOf(cell))
  const cells = [...out, ...out.toReversed().slice(1)]
  const moves = cells.slice(1).map((cell, from) => Direction.between(cells[from], cell))
  await run(room, moves)
}

test('alone with bots: they place one by one, a bot spends what you left, and the built maze is untouched', async () => {
  const { host, ask, goTo, deadline } = await trapping([{}])
  const phases = new Set()
  host.on('change', () => phases.add(host.phase))
  const [cell] = host.race.traps.cells
  expect(await ask(host.race.place({ piece: 'wall', cell }))).toEqual({ ok: true })
  expect([host.puzzle.canEnter(cell), host.race.traps]).toMatchObject([false, { wall: 2, mud: 6 }])
  expect(await ask(host.race.takeBack({ cell }))).toEqual({ ok: true })
  expect([host.puzzle.canEnter(cell), host.race.traps]).toMatchObject([true, { wall: 3, mud: 6 }])
  await ask(placeMud(host))

  await goTo(deadline - 10_000)
  expect(piecesOf(trapsIn(host)).length).toBeGreaterThan(9)
  expect(piecesOf(trapsIn(host)).length).toBeLessThan(20)
  await goTo(deadline)
  expect([...phases]).toEqual(['preparing', 'countdown'])
  await ask(Promise.all([fetchTheStar(host), whenResults(host)]))
  expect([...phases]).toEqual(['preparing', 'countdown', 'racing', 'results'])
  expect(piecesOf(trapsIn(host)).filter(({ isLeftover }) => isLeftover)).toMatchObject(
    Array(8).fill({ by: host.me.id }),
  )
  expect(placingOf(host)).toMatchObject({ costWasted: 0, time: expect.any(Number) })
  expect(toText(host.state.built.puzzle)).toBe('S..G')
})

test('each refusal has its code, and changes nothing', async () => {
  const { sim, players, ask, goTo, deadline } = await trapping(onLines(2))
  const [ada, bo] = players
  const [late, watcher] = [await sim.join('play'), await sim.join('watch')]
  const { cells } = ada.race.traps
  const codeOf = async (sent) => (await ask(sent)).code
  for (const cell of cells.slice(0, 6)) await ask(placeMud(ada, cell))
  const { items } = ada.race.round

  const wallAt = (cell) => codeOf(ada.race.place({ piece: 'wall', cell }))
  const start = ada.puzzle.maze.positionOf(wayOf(ada.puzzle, victimOf(cornerIn(ada)))[0])
  expect(await codeOf(placeMud(ada))).toBe('too-many')
  expect(await wallAt(cells[0])).toBe('occupied')
  expect(await wallAt(start)).toBe('too-close')
  expect(await wallAt(bo.race.traps.cells[0])).toBe('outside')
  expect(await wallAt({ x: cells[7].x + 19, y: cells[7].y - 1 })).toBe('outside')
  expect(await wallAt({ x: 1.5, y: 1 })).toBe('malformed')
  expect(await codeOf(ada.race.takeBack({ cell: cells[7] }))).toBe('not-found')
  expect(await codeOf(bo.race.takeBack({ cell: cells[0] }))).toBe('forbidden')
  expect(await codeOf(placeMud(late, cells[7]))).toBe('not-now')
  expect(await codeOf(placeMud(watcher, cells[7]))).toBe('forbidden')
  expect(ada.race.round.items).toEqual(items)
  await goTo(deadline + MAX_LAG_MS)
  expect(await codeOf(ada.race.takeBack({ cell: cells[0] }))).toBe('not-now')
})

test('at 20 and 200 ms, a piece placed in the last instant lands, all pieces show before the start, and runs are timed alike', async () => {
  const lines = [
    { roundTripMs: 20, jitterMs: 5, skewMs: 86_400_000 },
    { roundTripMs: 200, jitterMs: 50, skewMs: -7777 },
  ]
  const { players, ask, goTo, deadline } = await trapping(lines)
  await goTo(deadline - 1)
  expect(await ask(Promise.all(players.map((room) => placeMud(room))))).toEqual([{ ok: true }, { ok: true }])
  await goTo(deadline + 500)
  for (const room of players) expect([room.phase, piecesOf(trapsIn(room)).length]).toEqual(['countdown', 36])

  await ask(Promise.all([...players.map(fetchTheStar), whenResults(...players)]))
  for (const room of players) {
    const lostMs = placingOf(room).time - 2 * 150 * costOfWay(trapsIn(room).puzzle, cornerIn(room))
    expect(Math.abs(lostMs - 75)).toBeLessThanOrEqual(75)
  }
})

test('of eight, two who place at once the walls that together would cut a corner off get one wall and one refusal', async () => {
  const { host, players, ask } = await trapping(onLines(8, { roundTripMs: 100 }))
  const [ada, bo] = players.filter((room) => cornerIn(room) === cornerIn(host))
  const round = trapsIn(host)
  const faultOf = (traps, cell) => faultOfPlacing(traps, bo.me.id, 'wall', cell)
  const cells = host.race.traps.cells.filter((cell) => !faultOf(round, cell))
  const [pair] = cells.flatMap((first) => {
    const after = withPieces(round, { [round.puzzle.maze.indexOf(first)]: { piece: 'wall', by: ada.me.id } })
    return cells.filter((second) => faultOf(after, second) === 'cuts-off').map((second) => [first, second])
  })
  const answers = await ask(Promise.all([ada, bo].map((room, n) => room.race.place({ piece: 'wall', cell: pair[n] }))))
  expect(answers).toMatchObject([{ ok: true }, { code: 'cuts-off' }])
  expect(handOf(trapsIn(bo), bo.me.id)).toEqual(round.progress[bo.me.id].dealt)
})

test('a reload keeps your pieces and your hand, and a bot places for whoever was removed', async () => {
  const { sim, host, players, ask, goTo, deadline } = await trapping(onLines(3))
  const [, bo, cy] = players
  const [cell] = bo.race.traps.cells
  await ask(placeMud(bo, cell))
  bo.line.goOffline()
  const again = await sim.join('play', { token: bo.token })
  expect([again.phase, again.race.traps, again.puzzle.getCostFor(cell)]).toMatchObject(['preparing', { mud: 5 }, 4])
  expect(await ask(again.race.takeBack({ cell }))).toEqual({ ok: true })

  await ask(host.send('remove-seat', { seat: cy.me.id }))
  await goTo(deadline + 500)
  expect(piecesBy(host, cy.me.id)).toHaveLength(9)
})

test('a piece that was held up does not land on the next round', async () => {
  const { sim, host, players, ask } = await trapping(onLines(2))
  const [, bo] = players
  bo.line.stalledUntil = bo.now() + 1000
  const placing = placeMud(bo)
  await ask(host.send('call-off-race', {}))
  await sim.clock.advance(100)
  await ask(host.race.start({ kind: 'trap' }))
  expect(await ask(placing)).toMatchObject({ code: 'stale' })
})

test("a racer's traffic holds pieces and bare cursors while traps are placed, no trail, and no cursor afterwards", async () => {
  const { sim, players, ask, goTo, deadline } = await trapping(onLines(2))
  const [ada, bo] = players
  const late = await sim.join('play')
  bo.line.traffic.length = 0
  const area = { x: 1, y: 1, width: 3, height: 3 }
  ada.point({ at: { x: 3, y: 4 }, view: area, area, stroke: { tool: 'fill', cells: wayOf(bo.puzzle, cornerIn(bo)) } })
  late.point({ at: { x: 5, y: 5 } })
  await ask(placeMud(ada))
  await goTo(deadline - 1)
  expect([...bo.pointers.keys()]).toEqual([ada.me.id])
  await goTo(deadline + 500)
  ada.point({ at: { x: 7, y: 7 } })
  await goTo(deadline + 1000)
  expect(bo.pointers.size).toBe(0)

  const sent = (kind: string) => bo.line.traffic.filter(([name]) => name === kind).flatMap((message) => message[2])
  expect(new Set(bo.line.traffic.map(([name]) => name))).toEqual(new Set(['t', 'events']))
  expect(sent('t')).toEqual([[ada.me.id, { at: { x: 3, y: 4 } }]])
  expect(new Set(sent('events').flatMap(Object.keys))).toEqual(new Set(['type', 'items']))
  const pieces = sent('events').flatMap(({ items }) => Object.values(items))
  expect(new Set(pieces.flatMap(Object.keys))).toEqual(new Set(['piece', 'by', 'isLeftover']))
})

test('a hundred each place their piece, and their cursors are thinned out but end where they stopped', async () => {
  const { sim, host, players, ask } = await trapping(onLines(100))
  const answers = players.map((room) => {
    const place = players.filter((other) => cornerIn(other) === cornerIn(room)).indexOf(room)
    return room.race.traps.mud > 0 ? placeMud(room, room.race.traps.cells[place]) : null
  })
  expect((await ask(Promise.all(answers))).filter((answer) => answer?.ok)).toHaveLength(88)

  host.line.traffic.length = 0
  for (let x = 1; x <= 10; x++) {
    for (const room of players) room.point({ at: { x, y: 1 } })
    await sim.clock.advance(50)
  }
  await sim.clock.advance(600)
  expect(host.line.traffic.flatMap(([, , pointers]) => pointers).length).toBeLessThanOrEqual(300)
  expect([...host.pointers.values()].map(({ at }) => at.x)).toEqual(Array(99).fill(10))

  await ask(host.until(() => piecesOf(trapsIn(host)).length === 100))
  expect(host.phase).toBe('countdown')
})
