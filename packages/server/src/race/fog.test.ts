import { distancesFrom } from '@mazemates/model/analysis/distances'
import { Explorer } from '@mazemates/model/explorer'
import { parseText, toText } from '@mazemates/model/formats/text'
import { CLOSED } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { cellsInSight, FOG_MARGIN } from '@mazemates/model/race/sight'
import { stepFrom } from '@mazemates/model/step'
import type { RoomEvent } from '@mazemates/protocol/events'
import { decodeMoves } from '@mazemates/protocol/moves'
import type { Sight, Snapshot } from '@mazemates/protocol/snapshot'
import { expect, test } from 'vitest'
import { east, run, shortestWay, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { Fog } from './fog.ts'

test('the traffic to a racer in fog holds only their own moves, the cells near their path, and rivals in sight', async () => {
  const sim = await simulation()
  const rival = await sim.host()
  const racer = await sim.join('play')
  await sim.clock.during(rival.send('add-bot', { level: 'hard' }))
  racer.line.traffic.length = 0
  await sim.clock.during(rival.race.start({ fog: true }))
  const room = await sim.room()
  const { puzzle } = room.state.race.round?.maze ?? expect.unreachable()
  const { maze } = puzzle
  const goal = maze.indexOf(puzzle.getGoal() as Position)
  const way = shortestWay(puzzle)

  // Worked out here from the rule, and not by the function that the server uses.
  const allowed = new Set<number>()
  const told = new Set<number>()
  let rivalsSeen = 0
  const walker = new Explorer(puzzle.getExplorerPosition() as Position)
  const allowAround = () =>
    distancesFrom(maze, walker.position).forEach((steps, cell) => {
      if (steps < 0 || steps > FOG_MARGIN) return
      for (const seen of cellsInSight(maze, maze.positionOf(cell))) allowed.add(seen)
    })
  allowAround()
  const checkSight = ({ moves, open, closed, goal: sentGoal, rivals = [], ...rest }: Sight) => {
    expect(rest).toEqual({})
    decodeMoves(moves, (seat, move) => {
      expect(seat).toBe(racer.me.id)
      walker.move(move, maze)
      allowAround()
    })
    for (const cell of [...open, ...closed]) told.add(cell)
    expect([...open, ...closed].filter((cell) => !allowed.has(cell))).toEqual([])
    if (sentGoal) expect(allowed).toContain(goal)
    for (const [, x, y] of rivals) expect(cellsInSight(maze, walker.position)).toContain(maze.indexOf({ x, y }))
    rivalsSeen += rivals.length
  }
  const checkEvents = (events: readonly RoomEvent[]) => {
    for (const { type } of events) expect(['race-setup-changed', 'presence-changed', 'racer-finished']).toContain(type)
  }
  const readTraffic = () => {
    for (const [name, ...args] of racer.line.traffic.splice(0)) {
      if (name === 'sight') checkSight(args[0] as Sight)
      else if (name === 'events') checkEvents(args[1] as RoomEvent[])
      else {
        expect(name).toBe('snapshot')
        const { state, sight, news } = args[0] as Snapshot
        expect(state.race.round?.maze).toMatchObject({ grid: new Uint8Array(0), start: null, goal: null })
        expect(state.explorers.map(([seat]) => seat)).toEqual([racer.me.id])
        checkEvents(news)
        checkSight(sight as Sight)
      }
    }
  }

  const rivalRuns = run(rival, way)
  await sim.clock.during(run(racer, way.slice(0, 10)))
  racer.line.cut()
  await sim.clock.during(racer.until(() => racer.status === 'connected'))
  expect(racer.puzzle.getGoal()).toBeNull()
  expect(racer.race.standings().map(({ left }) => left)).toEqual([null, null, null])
  await sim.clock.during(Promise.all([run(racer, way.slice(10, -1)), rivalRuns]))
  readTraffic()

  expect(told).toEqual(allowed)
  expect(told.size).toBeLessThan(maze.cells.length * 0.9)
  expect(rivalsSeen).toBeGreaterThan(0)
  expect(racer.puzzle.getGoal()).toEqual(puzzle.getGoal())
  for (const cell of told) expect(racer.puzzle.maze.cells[cell] === CLOSED).toBe(maze.cells[cell] === CLOSED)
})

const HOOK = `
  S.........
  #########.
  G.........`

test('a racer remembers what was in sight after a reload, and a rival round the corner is gone', async () => {
  const sim = await simulation()
  const host = await sim.host(HOOK)
  const stayer = await sim.join('play')
  await sim.clock.during(host.race.start({ maze: 'built', fog: true }))
  await sim.clock.during(run(host, east(2)))
  expect(stayer.state.explorers.get(host.me.id)?.position).toEqual({ x: 2, y: 0 })
  await sim.clock.during(run(host, [...east(7), 'SOUTH', 'SOUTH', 'WEST']))
  expect([...stayer.state.explorers.keys()]).toEqual([stayer.me.id])

  const again = await sim.join('host', { token: host.token })
  expect(again.race.fog?.seen).toEqual(host.race.fog?.seen)
  expect(again.race.fog?.seen).toContain(0)
  expect(again.race.fog?.inSight).not.toContain(0)
})

test('watchers and finishers see the whole race, until the host hides it', async () => {
  const sim = await simulation()
  const host = await sim.host()
  const idler = await sim.join('play')
  const watcher = await sim.join('watch')
  await sim.clock.during(host.race.start({ fog: true, difficulty: 'easy' }))
  const { puzzle } = (await sim.room()).state.race.round?.maze ?? expect.unreachable()
  await sim.clock.during(run(host, shortestWay(puzzle)))
  for (const room of [watcher, host]) expect(toText(room.puzzle)).toBe(toText(puzzle))

  await sim.clock.during(host.send('set-settings', { hideFogRaces: true }))
  const latecomer = await sim.join('play')
  for (const room of [watcher, latecomer]) {
    expect(room.puzzle.maze.count('OPEN')).toBe(0)
    expect(room.state.explorers.size).toBe(0)
    room.line.traffic.length = 0
  }
  expect(host.race.round?.masked).toBe(true)
  await sim.clock.during(run(idler, shortestWay(puzzle).slice(0, 5)))
  expect([...watcher.line.traffic, ...latecomer.line.traffic]).toEqual([])

  await sim.clock.during(whenResults(watcher, idler))
  for (const room of [watcher, idler]) expect(toText(room.race.round?.maze.puzzle ?? room.puzzle)).toBe(toText(puzzle))
})

test('a racer in a pack is sent the rivals less often than they move, is never left behind, and has their own moves at once', async () => {
  const sim = await simulation()
  const host = await sim.host('S......G')
  const rivals = []
  while (rivals.length < 12) rivals.push(await sim.join('play'))
  await sim.clock.during(host.race.start({ maze: 'built', fog: true }))
  await sim.clock.advance(4000)
  host.line.traffic.length = 0
  const sights = () => host.line.traffic.map(([, sight]) => sight as Sight)

  for (const room of [...rivals, host]) {
    void room.move('EAST')
    await sim.clock.advance(1)
  }
  expect(sights().filter(({ rivals }) => rivals)).toHaveLength(1)
  expect(sights().filter(({ moves }) => moves)).toHaveLength(1)

  await sim.clock.advance(100)
  expect(sights().filter(({ rivals }) => rivals)).toHaveLength(2)
  expect([...host.state.explorers.values()].map(({ position }) => position.x)).toEqual(Array(13).fill(1))
})

test('in a big pack a running racer is sent one packet a step, and one who stands is sent the rivals every 125 ms', () => {
  const puzzle = parseText('S..G')
  const explorers = new Map(Array.from({ length: 60 }, (_, seat) => [seat, new Explorer({ x: 0, y: 0 })]))
  const fog = new Fog(puzzle, explorers)
  const [runner, stander] = [3, 0]
  const sent: [time: number, seat: number, hasRivals: boolean][] = []
  for (let time = 0; time < 500; time += 25) {
    for (const [seat, explorer] of explorers) {
      if (seat === stander || (seat * 25) % 100 !== time % 100) continue
      const move = explorer.position.x === 0 ? 'EAST' : 'WEST'
      fog.record(seat, move, stepFrom(puzzle.maze, explorer, move, 100))
      explorer.move(move, puzzle.maze)
    }
    for (const [seat, { rivals }] of fog.takeNews(time)) sent.push([time, seat, rivals !== undefined])
  }
  const timesOf = (seat: number) => sent.filter(([, to]) => to === seat).map(([time, , hasRivals]) => hasRivals && time)
  expect(timesOf(runner)).toEqual([0, 75, 175, 275, 375, 475])
  expect(timesOf(stander)).toEqual([0, 125, 250, 375])
})
