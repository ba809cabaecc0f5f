import { type Figure, figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atLeast, type Report, type Settings } from '../harness/report.ts'
import {
  COLYSEUS,
  canRunColyseus,
  complete,
  generatorLoadOf,
  MAZEMATES,
  NO_COLYSEUS,
  Rig,
  type Sample,
  type System,
} from './rig.ts'

const ROOM_SIZE = 8
const MOST_P99_MS = 100
/** Each server gets one part in this many of a core, so that it gives out long before the load generator does. */
const SLOWER = 4
/** A walk's first second is not counted: in real rooms, everyone does not set off at once. */
const [WALK_SECONDS, LEAD_SECONDS] = [3, 1]
const WARM_SECONDS = 4

interface Held {
  readonly rooms: number
  /** The last walk, which failed. */
  readonly sample: Sample
}

/** Players who fall behind their pace make fewer moves a second, which would flatter the delay. */
function holds({ p99, elapsedMs }: Sample): boolean {
  return p99 < MOST_P99_MS && elapsedMs < WALK_SECONDS * 1100 + 100
}

async function walkSlowed(rig: Rig, seconds: number, leadSeconds?: number): Promise<Sample> {
  await rig.server.probe.call('slowDown', SLOWER)
  const sample = await rig.walk(seconds, leadSeconds)
  await rig.server.probe.call('slowDown', 1)
  return sample
}

/** On a new server, takes `growth` times as many rooms at each step, until a step fails. */
async function climb(system: System, from: number, growth: number): Promise<Held> {
  const rig = await Rig.start(system)
  await rig.growTo(from, ROOM_SIZE)
  await rig.walk(WARM_SECONDS)
  for (let held = 0, rooms = from; ; held = rooms, rooms = Math.ceil(rooms * growth)) {
    await rig.growTo(rooms, ROOM_SIZE)
    let sample = await walkSlowed(rig, WALK_SECONDS, LEAD_SECONDS)
    // New rooms bring a big collection, so a step fails only on its second try.
    if (!holds(sample)) sample = await walkSlowed(rig, WALK_SECONDS, LEAD_SECONDS)
    if (holds(sample)) continue
    await rig.stop()
    // If even the first step failed, the answer lies lower.
    return held === 0 && from > 1 ? climb(system, Math.floor(from * 0.7), growth) : { rooms: held, sample }
  }
}

/** CI only checks that a slowed server still carries a room. */
async function tryOneRoom(): Promise<Report> {
  const rig = await Rig.start(MAZEMATES)
  await rig.growTo(1, ROOM_SIZE)
  const { p99 } = complete(await walkSlowed(rig, 0.5))
  await rig.stop()
  return { tables: [{ title: 'One room on a slowed server.', columns: ['p99 ms'], rows: [[p99]] }], targets: [] }
}

export async function benchCapacity({ tiny, peers }: Settings): Promise<Report> {
  if (tiny) return tryOneRoom()
  const systems = peers && canRunColyseus() ? [MAZEMATES, COLYSEUS] : [MAZEMATES]
  // Long steps find the neighbourhood, and the rounds then cross it in short ones.
  const rough = await interleave(systems, 1, (system) => climb(system, 20, 1.3))
  const climbs = await interleave(systems, 3, (system) => {
    const [{ rooms }] = rough[systems.indexOf(system)]
    return climb(system, Math.max(1, rooms), 1.07)
  })
  const players = climbs.map((each) => figureBy(each, ({ rooms }) => rooms * ROOM_SIZE))
  const rows: (string | Figure)[][] = systems.map(({ name }, at) => [
    name,
    players[at],
    figureBy(climbs[at], ({ sample }) => sample.p99),
    figureBy(climbs[at], ({ sample }) => generatorLoadOf(sample)),
  ])
  if (peers && !canRunColyseus()) rows.push([COLYSEUS.name, NO_COLYSEUS])
  const title = `On 1/${SLOWER} of a core, rooms of ${ROOM_SIZE} are added until p99 passes ${MOST_P99_MS} ms.`
  const columns = ['', 'players held', 'at the next step: p99 ms', 'load generator, % of a core']
  const [ours, theirs] = players
  return {
    tables: [{ title, columns, rows }],
    targets: theirs ? [atLeast(1, "Players held, over Colyseus's", ratioOf(ours, theirs))] : [],
  }
}
