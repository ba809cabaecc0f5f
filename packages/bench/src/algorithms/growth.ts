import { bundleOf, Child } from '../harness/child.ts'
import { type Figure, figureOf, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Settings } from '../harness/report.ts'
import type { Measured } from './workload.child.ts'
import { WORKLOADS } from './workloads.ts'

const MOST_GROWTH = 13
/** Its walk takes n log² n steps by nature. It has its row, but as the slowest it would hide a fault in another. */
const NOT_LINEAR = 'generator aldous-broder'
const [SMALL, LARGE] = [0, 1]
/** The small maze runs several times a sample, so that it meets its share of collections. */
const RUNS = [5, 1]

export async function benchGrowth({ tiny }: Settings): Promise<Report> {
  const sides = tiny ? [11, 35] : [323, 1023]
  const results: { name: string; ms: Figure; time: Figure; megabytes: number; memory: number }[] = []
  for (const name of WORKLOADS.keys()) {
    // With this flag a collection has freed its buffers by the time that it returns.
    const flags = ['--no-concurrent-array-buffer-sweeping']
    const child = new Child<Measured>(bundleOf('workload.child'), [name, ...sides.map(String)], flags)
    const time = (size: number, round: number): Promise<number> => child.call('time', size, RUNS[size], round)
    await interleave([SMALL, LARGE], 2, time)
    const [small, large] = (await interleave([SMALL, LARGE], tiny ? 1 : 11, time)).map(figureOf)
    const bytes = [await child.call('peakBytes', SMALL), await child.call('peakBytes', LARGE)]
    await child.stop()
    const memory = bytes[LARGE] / bytes[SMALL]
    results.push({ name, ms: large, time: ratioOf(large, small), megabytes: bytes[LARGE] / 1e6, memory })
  }

  const targets = ['generator', 'search', 'importer', 'analysis'].flatMap((kind) => {
    const ofKind = results.filter(({ name }) => name.startsWith(kind))
    const [slowest] = ofKind.filter(({ name }) => name !== NOT_LINEAR).toSorted((a, b) => b.time.median - a.time.median)
    const [largest] = ofKind.toSorted((a, b) => b.memory - a.memory)
    return [
      atMost(MOST_GROWTH, `Growth of time, worst ${slowest.name}`, slowest.time),
      atMost(MOST_GROWTH, `Growth of memory, worst ${largest.name}`, largest.memory),
    ]
  })
  const title = `At ${sides[LARGE]} cells a side, and as a multiple of the same at ${sides[SMALL]}.`
  const rows = results.map(({ name, ms, time, megabytes, memory }) => [name, ms.median, time, megabytes, memory])
  return { tables: [{ title, columns: ['', 'ms', 'growth', 'peak MB', 'growth'], rows }], targets }
}
