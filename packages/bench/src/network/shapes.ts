import { type Figure, figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Settings, type Target } from '../harness/report.ts'
import {
  COLYSEUS,
  canRunColyseus,
  complete,
  generatorLoadOf,
  MAZEMATES,
  NO_COLYSEUS,
  Rig,
  type Sample,
  SOCKET_IO,
  type System,
} from './rig.ts'

const MEASURES = {
  cpu: { label: 'CPU µs a move', read: (sample: Sample): number => sample.cpuMicros / sample.moves },
  generator: { label: 'load generator, % of a core', read: generatorLoadOf },
  bytes: { label: 'bytes a move a receiver', read: (sample: Sample): number => sample.bytesEach },
  p50: { label: 'p50 ms', read: (sample: Sample): number => sample.p50 },
  p99: { label: 'p99 ms', read: (sample: Sample): number => sample.p99 },
}
type Measure = keyof typeof MEASURES

interface Shape {
  readonly rooms: number
  readonly size: number
  /** The most that ours may be, as a multiple of Colyseus's. */
  readonly limits: Partial<Record<Measure, number>>
}

const SHAPES: readonly Shape[] = [
  { rooms: 50, size: 8, limits: { p50: 0.25 } },
  { rooms: 1, size: 100, limits: { p50: 0.75, bytes: 0.6 } },
]
const TINY_SHAPES: readonly Shape[] = [{ rooms: 2, size: 3, limits: {} }]
const SATURATED_MS = 1000

/** Plain Socket.IO is left out if it cannot keep up while warming up, since its backlog would slow the others. */
async function measure(systems: System[], shape: Shape, tiny: boolean): Promise<Map<System, Sample[]>> {
  const [warmSeconds, rounds, seconds] = tiny ? [0.2, 1, 0.5] : [6, 5, 3]
  const rigs = new Map(await Promise.all(systems.map(async (system) => [system, await Rig.start(system)] as const)))
  await Promise.all([...rigs.values()].map((rig) => rig.use(shape.rooms, shape.size)))
  for (const [system, rig] of rigs) {
    // Long enough that the compiler has done its work, which would count as the server's.
    const { p50 } = await rig.walk(warmSeconds)
    if (system !== SOCKET_IO || p50 < SATURATED_MS) continue
    await rig.stop()
    rigs.delete(system)
  }
  const samples = await interleave([...rigs], rounds, async ([system, rig]) => {
    const sample = await rig.walk(seconds)
    return system === SOCKET_IO ? sample : complete(sample)
  })
  await Promise.all([...rigs.values()].map((rig) => rig.stop()))
  return new Map([...rigs.keys()].map((system, at) => [system, samples[at]]))
}

export async function benchNetwork({ tiny, peers }: Settings): Promise<Report> {
  const systems = peers ? [MAZEMATES, COLYSEUS, SOCKET_IO] : [MAZEMATES]
  const runnable = systems.filter((system) => system !== COLYSEUS || canRunColyseus())
  const rows: (string | Figure)[][] = []
  const targets: Target[] = []
  for (const shape of tiny ? TINY_SHAPES : SHAPES) {
    const name = `${shape.rooms} ${shape.rooms === 1 ? 'room' : 'rooms'} of ${shape.size}`
    const results = await measure(runnable, shape, tiny)
    for (const system of systems) {
      const samples = results.get(system)
      const whyNot = runnable.includes(system) ? 'saturated' : NO_COLYSEUS
      const figures = samples ? Object.values(MEASURES).map(({ read }) => figureBy(samples, read)) : [whyNot]
      rows.push([name, system.name, ...figures])
    }
    const [ours, theirs] = [results.get(MAZEMATES), results.get(COLYSEUS)]
    if (!ours || !theirs) continue
    for (const [measure, limit] of Object.entries(shape.limits)) {
      const { label, read } = MEASURES[measure as Measure]
      const ratio = ratioOf(figureBy(ours, read), figureBy(theirs, read))
      targets.push(atMost(limit, `${name}: ${label}, over Colyseus's`, ratio))
    }
  }
  const columns = ['', '', ...Object.values(MEASURES).map(({ label }) => label)]
  return { tables: [{ title: 'Everyone makes 10 moves a second.', columns, rows }], targets }
}
