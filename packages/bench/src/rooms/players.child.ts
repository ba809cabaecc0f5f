// A room full of players who play any kind of round at top speed. The host stands still, and a spectator sees for them all.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Explorer } from '@mazemates/model/explorer'
import { Random } from '@mazemates/model/random'
import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { nextPiece } from '@mazemates/model/rounds/trap/trapper'
import type { Pose } from '@mazemates/model/step'
import { seenAt } from '@mazemates/protocol/explorers'
import { stepIn } from '@mazemates/protocol/moves'
import { countdownAt, type Round, rulesOf, stateOf } from '@mazemates/protocol/race/state'
import { trapsOf } from '@mazemates/protocol/race/traps'
import { joinRoom } from '@mazemates/sdk/join-room'
import { offer } from '../harness/child.ts'
import { accepted, createRoom } from '../harness/server.ts'
import { type BareSeat, joinBare } from '../network/bare-seat.ts'
import { COURSE, MOVES } from '../network/course.ts'
import { paced } from '../network/game.ts'

/** As often as the page sends a moving pointer. */
const POINT_EVERY_MS = 50
const POINTS_A_PIECE = 60
/** Players stop this long before a deadline, so that nothing that they send is refused. */
const MARGIN_MS = 500
const PATIENCE_MS = 10_000

const [url, size] = process.argv.slice(2)
const random = new Random(1)
const links = await createRoom(url)
const host = await joinRoom(links.host)
await accepted(host.randomize(COURSE))
const watcher = await joinRoom(links.watch)
const seats: BareSeat[] = []
while (seats.length < Number(size)) seats.push(await joinBare(links.play, watcher))

const round = (): Round => watcher.race.round as Round

/** Classic is walked along the course, so that in fog all stay in each other's sight. Other kinds are played by their bots. */
async function walk({ id, move }: BareSeat, until: number): Promise<{ moves: number; pose: Pose }> {
  const { kind, maze, fog } = round()
  const rules = rulesOf(round())
  const bot = rules.createBot({ puzzle: maze.puzzle, seat: id, level: 'hard', fog, seed: id })
  let pose: Pose = { position: rules.startOf(stateOf(round()), id), heading: 'NORTH' }
  let moves = 0
  const player = paced((direction, dueAt) => {
    const step = stepIn(watcher.state, id, pose, direction)
    pose = step
    moves++
    move(direction, dueAt)
    return step.ms
  })
  await sleep(random.below(rules.floorMs))
  while (Date.now() < Math.min(until, round().endsAt - MARGIN_MS)) {
    if (rules.isFinish(stateOf(round()), id, pose.position)) break
    await player.move(
      kind === 'classic' ? MOVES[moves] : bot.next(pose.position, seenAt(watcher.state, round(), Date.now())).direction,
    )
  }
  return { moves, pose }
}

/** The pointer never rests. A piece may be refused, as when a neighbour was quicker. */
async function placeTraps({ id, emit }: BareSeat, until: number): Promise<void> {
  const { maze } = round().maze.puzzle
  await sleep(random.below(POINT_EVERY_MS))
  for (let points = random.below(POINTS_A_PIECE); Date.now() < until; points++) {
    emit('point', { at: { x: random.below(100 * maze.width) / 100, y: random.below(100 * maze.height) / 100 } })
    const next = points % POINTS_A_PIECE === 0 && nextPiece(trapsOf(round()), id, 'easy', random)
    if (next) emit('place-piece', { piece: next.piece, cell: maze.positionOf(next.cell) })
    await sleep(POINT_EVERY_MS)
  }
}

const players = {
  async start(kind: RoundKindName, fog: boolean): Promise<void> {
    if (host.phase === 'racing' || host.phase === 'preparing') await accepted(host.send('call-off-race', {}))
    await accepted(host.race.start({ kind, fog, maze: 'built' }))
    await watcher.until(() => watcher.race.round?.maze.id === host.race.round?.maze.id)
  },

  async untilRacing(): Promise<void> {
    await watcher.until(() => watcher.phase === 'racing')
  },

  /** Gives the number of pieces that were placed. */
  async place(seconds: number): Promise<number> {
    const until = Math.min(Date.now() + 1000 * seconds, countdownAt(round()) - MARGIN_MS)
    await Promise.all(seats.map((seat) => placeTraps(seat, until)))
    return Object.keys(round().items).length
  },

  /** Gives the number of moves. */
  async play(seconds: number): Promise<number> {
    const until = Date.now() + 1000 * seconds
    const walks = await Promise.all(seats.map((seat) => walk(seat, until)))
    const isThere = ({ id }: BareSeat, at: number): boolean => {
      const [seen, { x, y }] = [(watcher.state.explorers.get(id) as Explorer).position, walks[at].pose.position]
      return seen.x === x && seen.y === y
    }
    await Promise.race([watcher.until(() => seats.every(isThere)), sleep(PATIENCE_MS)])
    assert(seats.every(isThere), 'The server has a player somewhere else than they walked to.')
    return walks.reduce((sum, { moves }) => sum + moves, 0)
  },
}
export type Players = typeof players

offer(players)
