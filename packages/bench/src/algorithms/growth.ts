import { NODE_SPACING } from '@mazemates/model/generators/carver'
import { bundleOf, Child } from '../harness/child.ts'
import { type Figure, figureOf, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Settings, type Target } from '../harness/report.ts'
import type { Measured } from './workload.child.ts'
import { type RandomWalk, type Sizes, WORKLOADS, type Workload } from './workloads.ts'

const MOST_GROWTH = 13
const KINDS_WITH_TARGETS = ['generator', 'search', 'importer', 'booklet'] as const
const [SMALL, LARGE] = [0, 1]
const WARM_UP_MS = 300
const SAMPLE_MS = 200
/** A workload has as many rounds as fit in this time, within these limits. */
const ROUNDS = { ms: 4000, least: 3, most: 9 }

interface Result extends Workload {
  readonly ms: number
  readonly time: Figure
  readonly megabytes: number
  readonly memory: number
}

function startChild(): Child<Measured> {
  // With this flag a collection has freed its buffers by the time that it returns.
  return new Child<Measured>(bundleOf('workload.child'), [], ['--no-concurrent-array-buffer-sweeping'])
}

/** Runs one size for a while, and gives the milliseconds of its last run. */
async function warmUp(child: Child<Measured>, size: number): Promise<number> {
  let ms = 0
  for (let spent = 0; spent < WARM_UP_MS; spent += ms) ms = await child.call('time', size, 1)
  return ms
}

/** A sample of the small size lasts as long as one of the large, so that it meets its share of collections. */
async function timeBoth(child: Child<Measured>, { walk }: Workload): Promise<Figure[]> {
  const ms = [await warmUp(child, SMALL), await warmUp(child, LARGE)]
  const largeRuns = walk?.seeds ?? Math.ceil(SAMPLE_MS / ms[LARGE])
  const sampleMs = largeRuns * ms[LARGE]
  const runs = [walk ? 10 * largeRuns : Math.ceil(sampleMs / ms[SMALL]), largeRuns]
  const rounds = Math.min(Math.max(Math.round(ROUNDS.ms / (2 * sampleMs)), ROUNDS.least), ROUNDS.most)
  return (await interleave([SMALL, LARGE], rounds, (size) => child.call('time', size, runs[size]))).map(figureOf)
}

async function measure(child: Child<Measured>, workload: Workload, tiny: boolean): Promise<Result> {
  await child.call('prepare', WORKLOADS.indexOf(workload), tiny ? workload.tinySizes : workload.sizes)
  const [small, large] = tiny
    ? (await interleave([SMALL, LARGE], 1, (size) => child.call('time', size, 1))).map(figureOf)
    : await timeBoth(child, workload)
  const bytes = [await child.call('peakBytes', SMALL), await child.call('peakBytes', LARGE)]
  const memory = bytes[LARGE] / bytes[SMALL]
  return { ...workload, ms: large.median, time: ratioOf(large, small), megabytes: bytes[LARGE] / 1e6, memory }
}

function growthInTheory({ logs }: RandomWalk, sides: Sizes): number {
  const [small, large] = sides.map((side) => Math.ceil(side / NODE_SPACING) ** 2).map((n) => n * Math.log(n) ** logs)
  return Number((large / small).toFixed(1))
}

/** The worst of each kind. A random walk has a target of its own, since as the slowest it would hide a fault in another. */
function targetsOf(results: readonly Result[]): Target[] {
  const worst = KINDS_WITH_TARGETS.flatMap((kind) => {
    const ofKind = results.filter((result) => result.kind === kind)
    const [slowest] = ofKind.filter(({ walk }) => !walk).toSorted((a, b) => b.time.median - a.time.median)
    const [largest] = ofKind.toSorted((a, b) => b.memory - a.memory)
    return [
      atMost(MOST_GROWTH, `Growth of time, worst ${kind}: ${slowest.name}`, slowest.time),
      atMost(MOST_GROWTH, `Growth of memory, worst ${kind}: ${largest.name}`, largest.memory),
    ]
  })
  const walks = results.flatMap(({ name, walk, sizes, time }) => {
    if (!walk) return []
    return atMost(Math.max(MOST_GROWTH, growthInTheory(walk, sizes)), `Growth of time, random walk: ${name}`, time)
  })
  return [...worst, ...walks]
}

export async function benchGrowth({ tiny }: Settings): Promise<Report> {
  const results: Result[] = []
  // A workload has its own process, so that none pays for another's compiled code. A tiny run times nothing.
  for (const group of tiny ? [WORKLOADS] : WORKLOADS.map((workload) => [workload])) {
    const child = startChild()
    for (const workload of group) results.push(await measure(child, workload, tiny))
    await child.stop()
  }
  const rows = results.map(({ kind, name, sizes, tinySizes, ms, time, megabytes, memory }) => {
    return [`${kind} ${name}`, (tiny ? tinySizes : sizes).join(', '), ms, time, megabytes, memory]
  })
  const title = 'At the second size, and as a multiple of the first. A size is cells a side, or mazes in a booklet.'
  const columns = ['', 'sizes', 'ms', 'growth', 'peak MB', 'growth']
  return { tables: [{ title, columns, rows }], targets: targetsOf(results) }
}
