import { type Figure, figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atLeast, type Report, type Settings } from '../harness/report.ts'
import { COLYSEUS, canRunColyseus, complete, generatorLoadOf, MAZEMATES, NO_COLYSEUS, Rig, type Sample } from './rig.ts'

const ROOM_SIZE = 8
const MOST_P99_MS = 100
/** Each server gets one part in this many of a core, so that it gives out long before the load generator does. */
const SLOWER = 4
/** A walk's first second is not counted: in real rooms, everyone does not set off at once. */
const [WALK_SECONDS, LEAD_SECONDS] = [3, 1]
const WARM_SECONDS = 5
const FIRST_ROOMS = 30

interface Held {
  readonly rooms: number
  /** A walk with more rooms, which failed. */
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

/** A step fails only on its second try, since one big collection can spoil a walk. */
async function tryRooms(rig: Rig, rooms: number): Promise<Sample> {
  await rig.use(rooms, ROOM_SIZE)
  const sample = await walkSlowed(rig, WALK_SECONDS, LEAD_SECONDS)
  return holds(sample) ? sample : walkSlowed(rig, WALK_SECONDS, LEAD_SECONDS)
}

/** Takes `growth` times as many rooms at each step, until one fails. If the first fails, it steps down instead. */
async function climb(rig: Rig, from: number, growth: number): Promise<Held> {
  let rooms = from
  let sample = await tryRooms(rig, rooms)
  while (!holds(sample)) {
    rooms = Math.floor(rooms / growth)
    if (rooms === 0 || holds(await tryRooms(rig, rooms))) return { rooms, sample }
  }
  for (;;) {
    const more = Math.ceil(rooms * growth)
    sample = await tryRooms(rig, more)
    if (!holds(sample)) return { rooms, sample }
    rooms = more
  }
}

/** CI only checks that a slowed server still carries a room. */
async function tryOneRoom(): Promise<Report> {
  const rig = await Rig.start(MAZEMATES)
  await rig.use(1, ROOM_SIZE)
  const { p99 } = complete(await walkSlowed(rig, 0.5))
  await rig.stop()
  return { tables: [{ title: 'One room on a slowed server.', columns: ['p99 ms'], rows: [[p99]] }], targets: [] }
}

export async function benchCapacity({ tiny, peers }: Settings): Promise<Report> {
  if (tiny) return tryOneRoom()
  const systems = peers && canRunColyseus() ? [MAZEMATES, COLYSEUS] : [MAZEMATES]
  const rigs = await Promise.all(systems.map((system) => Rig.start(system)))
  // Long steps find the neighbourhood. Each round then goes in short ones from where the last ended.
  const starts = new Map<Rig, number>()
  for (const rig of rigs) {
    await rig.use(FIRST_ROOMS, ROOM_SIZE)
    await rig.walk(WARM_SECONDS)
    starts.set(rig, (await climb(rig, FIRST_ROOMS, 1.25)).rooms)
  }
  const climbs = await interleave(rigs, 3, async (rig) => {
    const held = await climb(rig, starts.get(rig) || 1, 1.06)
    starts.set(rig, held.rooms)
    return held
  })
  await Promise.all(rigs.map((rig) => rig.stop()))
  const players = climbs.map((each) => figureBy(each, ({ rooms }) => rooms * ROOM_SIZE))
  const rows: (string | Figure)[][] = systems.map(({ name }, at) => [
    name,
    players[at],
    figureBy(climbs[at], ({ sample }) => sample.p99),
    figureBy(climbs[at], ({ sample }) => generatorLoadOf(sample)),
  ])
  if (peers && !canRunColyseus()) rows.push([COLYSEUS.name, NO_COLYSEUS])
  const title = `On 1/${SLOWER} of a core, rooms of ${ROOM_SIZE} are added until p99 passes ${MOST_P99_MS} ms.`
  const columns = ['', 'players held', 'with more: p99 ms', 'load generator, % of a core']
  const [ours, theirs] = players
  return {
    tables: [{ title, columns, rows }],
    targets: theirs ? [atLeast(1, "Players held, over Colyseus's", ratioOf(ours, theirs))] : [],
  }
}
