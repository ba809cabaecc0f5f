import { Direction } from '@mazemates/model/direction'
import { Position } from '@mazemates/model/position'
import { cornerCell } from '@mazemates/model/rounds/arena/arena'
import { minotaur } from '@mazemates/model/rounds/minotaur/minotaur'
import { floorMsOf } from '@mazemates/model/rounds/outcome'
import { FIRST_EXTRA } from '@mazemates/model/rounds/round-kind'
import { judgedRound } from '@mazemates/model/testing/contacts'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { stateOf } from '@mazemates/protocol/race/state'
import { expect, test } from 'vitest'
import { arena, KINDS, progressOf, wayBy } from '../testing/arenas.ts'
import { placingOf, run, whenResults } from '../testing/racing.ts'

const NEAR = { roundTripMs: 20, jitterMs: 5, skewMs: 86_400_000 }
const FAR = { roundTripMs: 200, jitterMs: 50, skewMs: -7777 }

const turned = (way: Direction, turns: number) => (turns === 0 ? way : turned(Direction.getClockwise(way), turns - 1))

test.each(KINDS)(
  'in %s, the same inputs at 20 and 200 ms have the same dates and results, and never snap back',
  async (kind) => {
    const { sim, people, host } = await arena({ kind, limitSeconds: 40 }, [NEAR, FAR, NEAR, FAR])
    const { maze } = host.puzzle
    const dealt = stateOf(host.race.round)
    const [home, ...others] = [0, 1, 2, 3].map((corner) => cornerCell(maze, corner))
    const star = host.puzzle.getGoal()
    const way = wayBy(host, kind === 'lights-out' ? [star, home] : [...others, star], home)

    const shown = people.map((room) => {
      const cells = [maze.indexOf(room.explorer.position)]
      room.on('explorers', () => {
        const cell = room.phase === 'racing' ? maze.indexOf(room.explorer.position) : cells.at(-1)
        if (cell !== cells.at(-1)) cells.push(cell)
      })
      return cells
    })
    const walks = people.map((room) =>
      run(
        room,
        way.map((step) => turned(step, progressOf(room).corner)),
      ),
    )
    await sim.clock.during(Promise.all([...walks, whenResults(...people)]))

    const { runs } = await sim.clock.during(host.send('get-runs', {}))
    const own = people.map(({ me }) => runs.find(({ seat }) => seat === me.id))
    expect(own.map(({ cells }) => cells)).toEqual(shown)
    expect(own.map(({ times }) => times)).toEqual(Array(4).fill(own[0].times))
    expect(own[0].times.length).toBeGreaterThan(30)
    for (const room of people) expect(room.race.standings()).toEqual(host.race.standings())
    if (kind !== 'minotaur') {
      expect(people.map((room) => placingOf(room).rank)).toEqual([1, 1, 1, 1])
      expect(placingOf(host).time ?? placingOf(host).score).toBeGreaterThan(0)
      return
    }

    // A minotaur cannot chase four alike, so the catches are held against those that the dates alone give.
    const byDates = judgedRound(minotaur, dealt, Object.fromEntries(runs.map(({ seat, cells }) => [seat, cells[0]])))
    for (const { seat, cells, times } of runs) {
      for (let step = 1; step < cells.length; step++)
        byDates.step(seat, cells[step], times[step] - floorMsOf(minotaur, seat))
    }
    const { endsAt, startsAt, progress } = host.race.round
    expect(progress).toEqual(byDates.settle(endsAt - startsAt).round.progress)
    expect(people.some((room) => progressOf(room).caught)).toBe(true)
  },
)

test.each([
  ['the far one, who stepped first but was heard last', -20, [false, true]],
  ['both, who stepped at one time', 0, [true, true]],
  ['the near one, who stepped first', 20, [true, false]],
])('a gem goes to %s', async (_, farLateMs, winners) => {
  const { sim, people } = await arena({ kind: 'gems' }, [{ roundTripMs: 20 }, { roundTripMs: 200 }, {}, {}])
  const rivals = people.slice(0, 2)
  const gem = rivals[0].race.gems[0]
  const ways = rivals.map((room) => wayBy(room, [gem]))
  await sim.clock.during(Promise.all(rivals.map((room, place) => run(room, ways[place].slice(0, -1)))))
  await sim.clock.advance(500)

  const before = rivals.map((room) => progressOf(room).score)
  sim.clock.after(50, () => rivals[0].move(ways[0].at(-1)))
  sim.clock.after(50 + farLateMs, () => rivals[1].move(ways[1].at(-1)))
  await sim.clock.advance(30 + MAX_LAG_MS)
  expect(rivals[0].race.gems).toContainEqual(gem)
  await sim.clock.advance(250)
  expect(rivals.map((room, place) => progressOf(room).score - before[place])).toEqual(
    winners.map((won) => won * gem.value),
  )
  expect(rivals[1].race.gems).not.toContainEqual(gem)
})

test.each([
  ['just before the minotaur came is not caught there', -1, false],
  ['just after the minotaur came is caught', 1, true],
])('a runner at 200 ms whose late step is dated %s', async (_, lateMs, isCaught) => {
  let cameAt = 0
  const tamper = (name, payload) => (name === 'move' ? { ...payload, time: cameAt + lateMs } : payload)
  const { sim, people, host } = await arena({ kind: 'minotaur' }, Array(4).fill({ roundTripMs: 200, tamper }))
  const { state, runs } = await sim.room()
  const bull = state.explorers.get(FIRST_EXTRA)
  const prey = () => people.find(({ explorer }) => Position.equals(explorer.position, bull.position))
  while (!prey()) await sim.clock.advance(20)

  const runner = prey()
  const { maze } = host.puzzle
  const { cells, times } = runs.bySeat.get(FIRST_EXTRA)
  const away = maze.exitsOf(cells.at(-1)).find((exit) => exit !== cells.at(-2))
  cameAt = times.at(-1) - minotaur.extraFloorMs
  void runner.move(Direction.between(bull.position, maze.positionOf(away)))
  await sim.clock.advance(1000)
  expect(progressOf(runner).caught?.time === cameAt).toBe(isCaught)
})
