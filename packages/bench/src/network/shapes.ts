import { type Figure, figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Settings, type Target } from '../harness/report.ts'
import { MOVES_PER_SECOND } from './game.ts'
import { COLYSEUS, complete, MAZEMATES, Rig, type Sample, SOCKET_IO, type System } from './rig.ts'

const MEASURES = {
  cpu: { label: 'CPU µs a move', read: (sample: Sample): number => sample.cpuMicros / sample.moves },
  bytes: { label: 'bytes a move a receiver', read: (sample: Sample): number => sample.bytesEach },
  p50: { label: 'p50 ms', read: (sample: Sample): number => sample.p50 },
  p99: { label: 'p99 ms', read: (sample: Sample): number => sample.p99 },
}
type Measure = keyof typeof MEASURES

interface Shape {
  readonly rooms: number
  readonly size: number
  readonly rounds: number
  /** The most that ours may be, as a multiple of Colyseus's. */
  readonly limits: Partial<Record<Measure, number>>
}

const SHAPES: readonly Shape[] = [
  { rooms: 5, size: 8, rounds: 5, limits: { p50: 0.25 } },
  { rooms: 50, size: 8, rounds: 15, limits: { cpu: 1, bytes: 1, p99: 1.1 } },
  { rooms: 1, size: 100, rounds: 15, limits: { cpu: 1, bytes: 0.5, p99: 1.1 } },
]
const TINY_SHAPES: readonly Shape[] = [{ rooms: 2, size: 3, rounds: 1, limits: {} }]
const SATURATED_MS = 1000
const WARM_MOVES = 40_000
const MOST_WARM_SECONDS = 20

/** A peer that cannot keep up while warming up is left out, since its backlog would slow the others. */
async function measure(systems: System[], shape: Shape, tiny: boolean): Promise<Map<System, Sample[]>> {
  const rigs = new Map(await Promise.all(systems.map(async (system) => [system, await Rig.start(system)] as const)))
  await Promise.all([...rigs.values()].map((rig) => rig.growTo(shape.rooms, shape.size)))
  const plain = rigs.get(SOCKET_IO)
  if (plain && (await plain.walk(3)).p99 >= SATURATED_MS) {
    await plain.stop()
    rigs.delete(SOCKET_IO)
  }
  // Long enough that the compiler has done its work, which would count as the server's.
  const warmSeconds = tiny
    ? 0.2
    : Math.min(MOST_WARM_SECONDS, WARM_MOVES / (shape.rooms * shape.size * MOVES_PER_SECOND))
  await Promise.all([MAZEMATES, COLYSEUS].map((system) => rigs.get(system)?.walk(warmSeconds)))
  const samples = await interleave([...rigs], shape.rounds, async ([system, rig]) => {
    const sample = await rig.walk(tiny ? 0.5 : 1.5)
    return system === SOCKET_IO ? sample : complete(sample)
  })
  await Promise.all([...rigs.values()].map((rig) => rig.stop()))
  return new Map([...rigs.keys()].map((system, at) => [system, samples[at]]))
}

export async function benchNetwork({ tiny, peers }: Settings): Promise<Report> {
  const systems = peers ? [MAZEMATES, COLYSEUS, SOCKET_IO] : [MAZEMATES]
  const rows: (string | Figure)[][] = []
  const targets: Target[] = []
  for (const shape of tiny ? TINY_SHAPES : SHAPES) {
    const name = `${shape.rooms} ${shape.rooms === 1 ? 'room' : 'rooms'} of ${shape.size}`
    const results = await measure(systems, shape, tiny)
    for (const system of systems) {
      const samples = results.get(system)
      const figures = samples ? Object.values(MEASURES).map(({ read }) => figureBy(samples, read)) : ['saturated']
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
