import type { Report, Settings } from '../harness/report.ts'
import { COLYSEUS, MAZEMATES, Rig, type Sample, type System } from './rig.ts'

const ROOM_SIZE = 8
const ROOM_COUNTS = [50, 75, 100, 125, 150, 175, 200, 250, 300, 400, 500]
const MOST_P99_MS = 100

interface Climb {
  readonly system: System
  readonly rig: Rig
  held?: { players: number; sample: Sample }
  failed?: { players: number; sample: Sample }
}

/** Shares of one core. */
function loadsOf({ cpuMicros, generatorCpuMicros, elapsedMs }: Sample): [server: number, generator: number] {
  return [cpuMicros / elapsedMs / 10, generatorCpuMicros / elapsedMs / 10]
}

/** Players who fall behind their pace make fewer moves a second, which would flatter the delay. */
function holds({ p99, elapsedMs }: Sample, seconds: number): boolean {
  return p99 < MOST_P99_MS && elapsedMs < seconds * 1100 + 100
}

function rowOf({ system, held, failed }: Climb): (string | number)[] {
  const cells = [system.name, held?.players ?? 'none', held?.sample.p99 ?? '', held ? loadsOf(held.sample)[0] : '']
  if (!failed) return [...cells, 'not reached']
  const [server, generator] = loadsOf(failed.sample)
  return [...cells, failed.players, failed.sample.p99, server, generator, generator > server ? 'generator' : 'server']
}

export async function benchCapacity({ tiny, peers }: Settings): Promise<Report> {
  const systems = peers ? [MAZEMATES, COLYSEUS] : [MAZEMATES]
  const seconds = tiny ? 0.3 : 2
  const climbs: Climb[] = await Promise.all(systems.map(async (system) => ({ system, rig: await Rig.start(system) })))
  for (const rooms of tiny ? [1] : ROOM_COUNTS) {
    const climbing = climbs.filter(({ failed }) => !failed)
    await Promise.all(climbing.map(({ rig }) => rig.growTo(rooms, ROOM_SIZE)))
    for (const climb of climbing) {
      // New rooms run cold code and bring a big collection, so a step fails only on its third try.
      let sample = await climb.rig.walk(seconds)
      for (let tries = 1; tries < 3 && !holds(sample, seconds); tries++) sample = await climb.rig.walk(seconds)
      climb[holds(sample, seconds) ? 'held' : 'failed'] = { players: rooms * ROOM_SIZE, sample }
      if (climb.failed) await climb.rig.stop()
    }
  }
  await Promise.all(climbs.map(({ rig }) => rig.stop()))
  const held = ['Players held', 'p99 ms', 'server CPU %']
  const failed = ['Failed at', 'p99 ms', 'server CPU %', 'generator CPU %', 'Gave out first']
  const title = `Rooms of ${ROOM_SIZE} are added until p99 passes ${MOST_P99_MS} ms.`
  return { tables: [{ title, columns: ['', ...held, ...failed], rows: climbs.map(rowOf) }], targets: [] }
}
