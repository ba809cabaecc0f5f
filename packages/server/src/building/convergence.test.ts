import { isDeepStrictEqual } from 'node:util'
import type { Maze } from '@mazemates/model/maze'
import { ANY_MOVES } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import type { Answer } from '@mazemates/protocol/answer'
import type { Stroke } from '@mazemates/protocol/building/stroke'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AWAY_MS, HOST_WAIT_MS } from '../people/presence.ts'
import { savedMazes } from '../testing/saved-mazes.ts'
import { simulation } from '../testing/simulation.ts'

const RUNS = Number(process.env.CONVERGENCE_RUNS ?? 12)
const ACTIONS = 150
const SIDE = 6

const OWNERS_COMMANDS = [
  ['delete-room', {}],
  ['set-settings', { onlyHostLeads: true }],
  ['replace-link', { link: 'host' }],
  ['remove-seat', { seat: 0 }],
]

const hasSquare = (maze: Maze) => maze.cells.some((_, cell) => maze.inRoom(maze.positionOf(cell)))

/** What a stroke must do to a maze, by the model alone. */
function drawn(maze: PackedPuzzle, { tool, cost, cells }: Stroke) {
  const puzzle = unpackPuzzle(maze)
  const refused = cells.filter((cell) => {
    if (tool === 'clear') return !puzzle.clear(cell)
    if (tool === 'terrain') {
      puzzle.maze.setCostFor(cell, cost)
      return !puzzle.canEnter(cell)
    }
    if (puzzle.isExplorerAt(cell) || puzzle.isGoalAt(cell)) return true
    puzzle.fill(cell)
    return false
  })
  return { maze: packPuzzle(puzzle), refused }
}

/** Four clients crowd one small maze over bad lines. Without `hasFields`, no 2x2 square may ever appear. Gives counts of what happened. */
async function play(seed: number, hasFields: boolean) {
  const sim = await simulation(seed)
  const { random, clock } = sim
  const line = () => ({ roundTripMs: 40 + random.below(300), jitterMs: 20, repeats: () => random.below(10) === 0 })
  const clients = [await sim.host(undefined, line())]
  while (clients.length < 4) clients.push(await sim.join('play', line()))
  await clock.during(clients[0].reset({ width: SIDE, height: SIDE, open: hasFields }))
  await clock.advance(500)

  const saved = await savedMazes(sim)
  /** Either it was saved, with its whole effect, or there was a moment on its way when it had nothing to change. */
  const expectApplied = (id: string, sentAt: number, outcome: (maze: PackedPuzzle) => object, refused: Position[]) => {
    const at = saved.findIndex(({ command }) => command === id)
    if (at >= 0) expect({ maze: saved[at].maze, refused }, id).toEqual(outcome(saved[at - 1].maze))
    else
      expect(
        saved.slice(sentAt).some(({ maze }) => isDeepStrictEqual(outcome(maze), { maze, refused })),
        id,
      ).toBe(true)
    return at >= 0
  }

  const counts = {
    strokes: 0,
    conflicts: 0,
    resent: 0,
    stale: 0,
    undone: 0,
    restarts: 0,
    staleTabs: 0,
    standIns: 0,
    onTerrain: 0,
    withSquares: 0,
  }
  const sent = clients.map((_, place) => (place === 0 ? 1 : 0))
  const mustBeSaved: string[] = []
  const mustNotBeSaved: string[] = []
  const answers: Promise<unknown>[] = []
  const [owner] = clients
  /** For each command, the maze that its sender saw. */
  const sawMaze = new Map<string, number>()
  const cell = () => ({ x: random.below(SIDE), y: random.below(SIDE) })

  for (let action = 0; action < ACTIONS; action++) {
    const place = random.below(clients.length)
    const client = clients[place]
    const track = <Result extends Answer>(
      command: Promise<Result>,
      changed: (answer: Result, id: string) => boolean,
    ) => {
      const id = `${client.me.id}/${++sent[place]}`
      const wasOffline = !client.line.online
      sawMaze.set(id, client.state.built.id)
      answers.push(
        command.then((answer) => {
          if (!answer.ok) mustNotBeSaved.push(id)
          else if (changed(answer, id)) mustBeSaved.push(id)
          if (!answer.ok && answer.code === 'stale') counts.stale++
          if (!answer.ok && answer.code === 'stale' && wasOffline) counts.staleTabs++
        }),
      )
    }

    const roll = random.below(100)
    if (roll < 50) {
      const tool = random.pick(['clear', 'clear', 'clear', 'fill', 'terrain'] as const)
      const cells = Array.from({ length: 1 + random.below(5) }, cell)
      const stroke = { tool, cells, ...(tool === 'terrain' && { cost: 1 + random.below(9) }) }
      const command = client.edit(stroke)
      const guessedOpen = cells.filter((position) => client.puzzle.canEnter(position))
      const sentAt = saved.length - 1
      track(command, (answer, id) => {
        const overruled =
          answer.ok &&
          tool === 'clear' &&
          answer.refused.some(({ x, y }) => guessedOpen.some((own) => own.x === x && own.y === y))
        if (overruled) counts.conflicts++
        if (answer.ok && expectApplied(id, sentAt, (maze) => drawn(maze, stroke), answer.refused)) counts.strokes++
        return false
      })
    } else if (roll < 54 && hasFields) {
      track(client.send('set-open-field', { open: random.below(3) > 0 }), () => false)
    } else if (roll < 58) {
      track(client.edit({ tool: random.pick(['explorer', 'goal'] as const), cells: [cell()] }), () => true)
    } else if (roll < 74) {
      track(client[random.pick(['undo', 'undo', 'redo'] as const)](), () => {
        counts.undone++
        return false
      })
    } else if (roll < 77) {
      track<Answer>(random.below(2) === 0 ? client.reset({ open: hasFields }) : client.randomize(), () => true)
    } else if (roll < 80 && client !== owner) {
      const [name, input] = random.pick(OWNERS_COMMANDS)
      if (client.me.standIn) counts.standIns++
      track(client.send(name, input), () => expect.unreachable(`${name} was accepted from a player`))
    } else if (roll < 81) {
      owner.line.goOffline()
      await clock.advance(random.pick([HOST_WAIT_MS, AWAY_MS]) + 1000)
    } else if (roll < 88) {
      void client.move(random.pick(ANY_MOVES))
    } else if (roll < 99) {
      counts.resent += client.pending
      client.line.online = random.below(3) > 0
      client.line.cut()
    } else {
      counts.restarts++
      await sim.restart()
    }
    await clock.advance(random.below(60))
    const { built } = (await sim.room()).state
    if (built.puzzle.maze.hasTerrain()) counts.onTerrain++
    if (hasFields) counts.withSquares += Number(hasSquare(built.puzzle.maze))
    else for (const { puzzle } of [built, ...clients]) expect(hasSquare(puzzle.maze)).toBe(false)
  }

  for (const client of clients) client.line.online = true
  await clock.during(Promise.all(answers))
  await clock.advance(5000)
  const { state } = await sim.room()
  for (const client of clients) {
    expect(packPuzzle(client.puzzle)).toEqual(packPuzzle(state.built.puzzle))
    expect(client.state.built.version).toBe(state.built.version)
    expect(client.state.explorers).toEqual(state.explorers)
    expect(client.explorer).toEqual(state.explorers.get(client.me.id) ?? null)
  }
  const commands = saved.flatMap(({ command }) => command ?? [])
  expect(new Set(commands).size).toBe(commands.length)
  expect(mustBeSaved.filter((id) => !commands.includes(id))).toEqual([])
  expect(mustNotBeSaved.filter((id) => commands.includes(id))).toEqual([])
  // Between the maze that a sender saw and their command, only they replaced it.
  for (const [at, { command }] of saved.entries()) {
    const replacedSince = saved.slice(0, at).filter(({ replacedWith = 0 }) => replacedWith > sawMaze.get(command))
    for (const other of replacedSince)
      expect(Number.parseInt(other.command, 10), command).toBe(Number.parseInt(command, 10))
  }
  expect(state.seats.map(({ role }) => role)).toEqual(['host', 'player', 'player', 'player'])
  for (const { line } of clients.slice(1))
    expect(JSON.stringify(line.traffic)).not.toContain(owner.invitation.keys.host)
  expect(saved.at(-1)?.maze).toEqual(packPuzzle(state.built.puzzle))

  await sim.restart()
  expect(packPuzzle((await sim.room()).state.built.puzzle)).toEqual(packPuzzle(state.built.puzzle))
  await sim.close()
  return counts
}

test('replicas converge under strokes, terrain, open fields, undos, delays, double sends, stale tabs, an absent owner and restarts', {
  timeout: RUNS * 10_000,
}, async () => {
  const totals: Record<string, number> = {}
  let runs = 0
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const counts = await play(seed, runs++ % 3 === 0)
      for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count
    }),
    { numRuns: RUNS },
  )
  for (const [name, total] of Object.entries(totals)) expect(total, name).toBeGreaterThan(0)
})
