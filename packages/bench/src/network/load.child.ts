// The load generator: every client of one system.
import { setTimeout as sleep } from 'node:timers/promises'
import { Random } from '@mazemates/model/random'
import { bundleOf, offer } from '../harness/child.ts'
import { percentile } from '../harness/figure.ts'
import { MOVES } from './course.ts'
import { type Game, MOVES_PER_SECOND, type Player } from './game.ts'
import { game as mazemates } from './mazemates-game.ts'
import { Tally } from './tally.ts'

const PATIENCE_MS = 3000
const JOINS_APART_MS = 2

export interface Walk {
  readonly moves: number
  /** Moves that a watcher had not seen three seconds after the last one. */
  readonly missing: number
  readonly p50: number
  readonly p99: number
  readonly elapsedMs: number
  readonly generatorCpuMicros: number
}

const [url, peer] = process.argv.slice(2)
const game: Game = peer ? (await import(bundleOf(peer).href)).game : mazemates
const opened: { players: Player[]; tally: Tally }[] = []
let rooms = opened
const random = new Random()
let delays: number[] = []
let countsFrom = 0

async function addRoom(size: number): Promise<void> {
  const tally = new Tally(size, (ms, madeAt) => {
    if (madeAt >= countsFrom) delays.push(ms)
  })
  const players = await game.openRoom(url, size, (watcher, mover, at) =>
    tally.see(watcher, mover, at, performance.now()),
  )
  opened.push({ players, tally })
}

async function walkOne(player: Player, number: number, tally: Tally, moves: number): Promise<void> {
  await sleep(random.below(1000 / MOVES_PER_SECOND))
  for (let made = 0; made < moves; made++) await player.move(MOVES[tally.make(number, performance.now())])
}

const load = {
  /** From now on this many rooms walk. Any more that are open stand still. */
  async use(count: number, size: number): Promise<void> {
    const adding = Array.from({ length: Math.max(0, count - opened.length) }, (_, place) =>
      sleep(place * size * JOINS_APART_MS).then(() => addRoom(size)),
    )
    await Promise.all(adding)
    rooms = opened.slice(0, count)
  },

  /** The delays of the first `leadSeconds` are left out. */
  async walk(seconds: number, leadSeconds: number): Promise<Walk> {
    const each = Math.round(seconds * MOVES_PER_SECOND)
    const size = rooms[0].players.length
    const moves = each * size * rooms.length
    const missing = (): number => rooms.reduce((sum, { tally }) => sum + tally.outstanding, 0)
    delays = []
    const before = process.cpuUsage()
    const began = performance.now()
    countsFrom = began + 1000 * leadSeconds
    await Promise.all(
      rooms.flatMap(({ players, tally }) => players.map((player, number) => walkOne(player, number, tally, each))),
    )
    const ended = performance.now()
    const { user, system } = process.cpuUsage(before)
    while (missing() > 0 && performance.now() - ended < PATIENCE_MS) await sleep(10)

    const all = delays.concat(Array(missing()).fill(Infinity))
    const [p50, p99] = [0.5, 0.99].map((share) => percentile(all, share))
    const generatorCpuMicros = user + system
    return { moves, missing: missing(), p50, p99, elapsedMs: ended - began, generatorCpuMicros }
  },
}
export type Load = typeof load

offer(load)
