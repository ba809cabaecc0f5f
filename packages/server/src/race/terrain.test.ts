import { parseText } from '@mazemates/model/formats/text'
import { randomPuzzle } from '@mazemates/model/generators/random-puzzle'
import { BOT_LEVELS } from '@mazemates/model/race/bots'
import { cellsToSend } from '@mazemates/model/race/sight'
import { FLOOR_MS } from '@mazemates/model/step'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { expect, test } from 'vitest'
import { cells } from '../testing/drawing.ts'
import { east, placingOf, run, shortestWay, whenResults } from '../testing/racing.ts'
import { simulation } from '../testing/simulation.ts'
import { testServer } from '../testing/test-server.ts'

const LAKE = `
  S99G
  .##.
  ....`
const ROUND_THE_LAKE = ['SOUTH', 'SOUTH', ...east(3), 'NORTH', 'NORTH'] as const

/** The cells that this client has shown its explorer on, in order. */
function watchOwnCells(room) {
  const shown: number[] = []
  room.on('explorers', () => {
    const cell = room.phase !== 'results' && room.explorer && room.puzzle.maze.indexOf(room.explorer.position)
    if (typeof cell === 'number' && cell !== shown.at(-1)) shown.push(cell)
  })
  return shown
}

function withCostlyGoal(rows: string) {
  const puzzle = parseText(rows)
  puzzle.maze.setCostFor(puzzle.getGoal(), 9)
  return puzzle
}

test('the way round beats the way through, and results, CSV and a restart keep both steps and cost', async () => {
  const server = await testServer()
  const { host, links } = await server.hostRoom(LAKE)
  const wader = await server.join(links.play, { name: 'Bo' })
  await host.race.start({ maze: 'built' })
  await Promise.all([run(host, ROUND_THE_LAKE), run(wader, east(3)), whenResults(host, wader)])
  expect(host.race.round.results).toMatchObject({ shortest: 3, cheapest: 7 })
  expect(placingOf(host)).toMatchObject({ steps: 7, wasted: 4, cost: 7, costWasted: 0, costLeft: 0 })
  expect(placingOf(wader)).toMatchObject({ steps: 3, wasted: 0, cost: 19, costWasted: 12 })
  expect(placingOf(wader).time).toBeGreaterThanOrEqual(1900)

  await server.restart()
  const { csv } = await host.send('get-results-csv', {})
  expect(csv).toMatch(/,shortest,points,seat,cost,cost_wasted,cost_left,cheapest\n/)
  expect(csv).toMatch(/,Bo,,[\d.]+,3,0,0,3,\d+,\d+,19,12,0,7\n/)
})

test('those who do not finish are ranked by the cost that they have left, live and at the end', async () => {
  const sim = await simulation()
  const [host, walker] = [await sim.host(LAKE), await sim.join('play')]
  await sim.clock.during(host.race.start({ maze: 'built', limitSeconds: 5 }))
  await sim.clock.during(Promise.all([run(host, ['EAST']), run(walker, ['SOUTH', 'SOUTH'])]))
  const expected = [
    { seat: walker.me.id, rank: 1, left: 5, costLeft: 5 },
    { seat: host.me.id, rank: 2, left: 2, costLeft: 8 },
  ]
  expect(host.race.standings()).toMatchObject(expected)
  await sim.clock.during(whenResults(host))
  expect(host.race.standings()).toMatchObject(expected)
})

test('a race without terrain says nothing of cost', async () => {
  const sim = await simulation()
  const host = await sim.host('S.G')
  await sim.clock.during(host.race.start({ maze: 'built' }))
  const live = host.race.standings()
  await sim.clock.during(Promise.all([run(host, east(2)), whenResults(host)]))
  const { csv } = await sim.clock.during(host.send('get-results-csv', {}))
  expect(JSON.stringify([live, host.line.traffic, csv])).not.toMatch(/cost|cheapest|terrain/i)
})

test.each([false, true])(
  'on a new maze with terrain, lag costs nothing and never snaps back (fog: %s)',
  async (fog) => {
    const sim = await simulation(5)
    const near = await sim.host(undefined, { roundTripMs: 20, jitterMs: 5 })
    const far = await sim.join('play', { roundTripMs: 300, jitterMs: 80, skewMs: -7777 })
    await sim.clock.during(near.race.start({ fog, difficulty: 'easy', terrain: true }))
    const way = shortestWay((await sim.room()).state.race.round.maze.puzzle)
    await sim.clock.during(far.until(() => far.phase === 'countdown'))
    const shown = watchOwnCells(far)
    await sim.clock.during(Promise.all([run(near, way), run(far, way), whenResults(near, far)]))

    const { cost, time } = placingOf(near)
    expect(cost).toBeGreaterThan(way.length)
    expect(time).toBe(cost * FLOOR_MS)
    expect(placingOf(far).time - time).toBeLessThanOrEqual(FLOOR_MS)
    expect(shown.length).toBeGreaterThanOrEqual(way.length)
    expect(new Set(shown).size).toBe(shown.length)
  },
)

test('a racer in fog is sent the cost of every cell that they are sent, and of no other, also after a reconnection', async () => {
  const sim = await simulation()
  const host = await sim.host(`S${'2468'.repeat(8)}G`)
  await sim.clock.during(host.race.start({ maze: 'built', fog: true }))
  const { maze } = (await sim.room()).state.race.round.maze.puzzle
  const expectCostsNear = (x: number) => {
    const farthest = Math.max(...cellsToSend(maze, { x, y: 0 }))
    expect(host.puzzle.maze.copyCosts()).toEqual(maze.copyCosts().fill(1, farthest + 1))
  }
  expectCostsNear(0)
  await sim.clock.during(run(host, east(5)))
  expectCostsNear(5)
  host.line.cut()
  await sim.clock.during(host.until(() => host.status === 'connected'))
  expectCostsNear(5)
  expect(host.race.standings()).toEqual([{ seat: host.me.id, rank: 1, time: null, left: null }])
})

test('water painted ahead of a walker who has not heard of it yet holds them up, without a step back', async () => {
  const sim = await simulation()
  const painter = await sim.host(`S${'.'.repeat(60)}G`)
  const walker = await sim.join('play', { roundTripMs: 300 })
  const shown = watchOwnCells(walker)
  const walking = (async () => {
    for (const move of east(50)) await walker.move(move)
  })()
  await sim.clock.during(painter.until(() => painter.explorers.get(walker.me.id).position.x === 5))
  await sim.clock.during(painter.edit({ tool: 'terrain', cost: 8, cells: cells('6,0 7,0 8,0') }))
  await sim.clock.during(walking)
  expect(new Set(shown).size).toBe(shown.length)
  // The walker's screen has waited for the server, so on the painter's they do not run on.
  await sim.clock.advance(150)
  expect(painter.explorers.get(walker.me.id).position.x).toBe(50)
})

test.each([
  ['straight on', east(4), 17],
  ['with turns and bumps between', ['EAST', 'LEFT', 'RIGHT', 'NORTH', 'EAST', 'SOUTH', 'EAST', 'LEFT', 'EAST'], 17],
  ['out of the water and back', ['EAST', 'WEST', ...east(4)], 26],
])('moves sent all at once, %s, take their full cost', async (_, moves, cost) => {
  const sim = await simulation()
  const host = await sim.host('S844G')
  await sim.clock.during(host.race.start({ maze: 'built' }))
  await sim.clock.during(host.until(() => host.phase === 'racing'))
  const { walking } = await sim.room()
  const mazeId = host.race.round.maze.id
  for (const move of moves) walking.receive(host.me.id, { move, mazeId, time: -5000 }, sim.clock.now(), () => {})
  await sim.clock.during(whenResults(host))
  expect(placingOf(host)).toMatchObject({ cost, time: cost * FLOOR_MS })
})

test('a finish on a costly goal is timed and told when the racer gets there, even if they leave meanwhile', async () => {
  const sim = await simulation()
  const [host, watcher] = [await sim.host(), await sim.join('watch')]
  await sim.clock.during(host.import(withCostlyGoal('S.G')))
  await sim.clock.during(host.race.start({ maze: 'built' }))
  await sim.clock.during(run(host, ['EAST']))
  void host.move('EAST')
  await sim.clock.advance(10)
  host.close()
  await sim.clock.during(watcher.until(() => watcher.race.round.finishes.length > 0 || watcher.phase === 'results'))
  expect(watcher.race.round.finishes).toMatchObject([{ time: 1000 }])
  expect(sim.clock.now() - watcher.race.round.startsAt).toBe(1000 - FLOOR_MS)
})

test('a step onto the goal that would end after the time limit is no finish, however early it is dated', async () => {
  const sim = await simulation()
  const host = await sim.host()
  await sim.clock.during(host.import(withCostlyGoal('SG')))
  await sim.clock.during(host.race.start({ maze: 'built', limitSeconds: 5 }))
  const { startsAt, maze } = host.race.round
  await sim.clock.advance(startsAt + 5000 - 900 + MAX_LAG_MS + 1 - sim.clock.now())
  const { walking } = await sim.room()
  walking.receive(host.me.id, { move: 'EAST', mazeId: maze.id, time: 0 }, sim.clock.now(), () => {})
  await sim.clock.during(whenResults(host))
  expect(placingOf(host)).toMatchObject({ time: null, left: 1, costLeft: 9 })
})

test.each([false, true])(
  'bots of every level cross an open field at the pace of its terrain (fog: %s)',
  async (fog) => {
    const sim = await simulation()
    const host = await sim.host()
    await sim.clock.during(host.import(randomPuzzle({ width: 15, height: 11, generator: 'field', terrain: true })))
    for (const level of BOT_LEVELS) await sim.clock.during(host.send('add-bot', { level }))
    await sim.clock.during(host.race.start({ maze: 'built', fog }))
    await sim.clock.during(host.until(() => host.race.round.finishes.length === BOT_LEVELS.length))
    const { runs, state } = await sim.room()
    const { maze } = state.race.round.maze.puzzle
    const steps = [...runs.bySeat.values()].flatMap(({ cells, times }) =>
      cells.slice(1).map((cell, step) => ({ cost: maze.costOf(cell), ms: times[step + 1] - times[step] })),
    )
    expect(steps.filter(({ cost }) => cost > 1).length).toBeGreaterThan(0)
    expect(steps.filter(({ cost, ms }) => ms < cost * FLOOR_MS)).toEqual([])
  },
)
