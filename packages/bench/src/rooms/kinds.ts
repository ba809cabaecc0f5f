import { ROUND_KIND_NAMES, ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { bundleOf, Child } from '../harness/child.ts'
import { figureBy, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Settings } from '../harness/report.ts'
import { startMazemates } from '../harness/server.ts'
import type { Players } from './players.child.ts'

interface Variant {
  readonly name: string
  readonly kind: RoundKindName
  readonly fog: boolean
}

interface Stage {
  /** Of one core. */
  readonly cpuPercent: number
  readonly actionsPerSecond: number
}

const VARIANTS: readonly Variant[] = [
  ...ROUND_KIND_NAMES.map((kind) => ({ name: ROUND_KINDS[kind].label, kind, fog: false })),
  { name: 'Classic in fog', kind: 'classic', fog: true },
]
const [CLASSIC] = VARIANTS
const PLACING = 'Trap the maze, while pieces are placed'
const WARM_SECONDS = 6

/** A new server plays these in turn. Gives the stages by name. */
async function playAll(variants: readonly Variant[], tiny: boolean): Promise<Map<string, Stage>> {
  const [size, seconds] = tiny ? [4, 0.5] : [100, 15]
  const server = await startMazemates()
  const players = new Child<Players>(bundleOf('players.child'), [server.url, String(size)])
  async function measure(action: 'place' | 'play', seconds: number): Promise<Stage> {
    const before = await server.probe.call('usage')
    const began = performance.now()
    const actions = await players.call(action, seconds)
    const elapsedMs = performance.now() - began
    const cpuMicros = (await server.probe.call('usage')).cpuMicros - before.cpuMicros
    return { cpuPercent: cpuMicros / elapsedMs / 10, actionsPerSecond: (1000 * actions) / elapsedMs }
  }

  const stages = new Map<string, Stage>()
  // A first Classic round warms the compiler up, and is not counted.
  for (const { name, kind, fog } of tiny ? variants : [{ ...CLASSIC, name: '' }, ...variants]) {
    await players.call('start', kind, fog)
    if (kind === 'trap') stages.set(PLACING, await measure('place', seconds))
    // CI does not wait for the traps' 20 seconds.
    if (kind === 'trap' && tiny) continue
    await players.call('untilRacing')
    stages.set(name, await measure('play', name ? seconds : WARM_SECONDS))
  }
  stages.delete('')
  await players.stop()
  await server.stop()
  return stages
}

export async function benchKinds({ tiny }: Settings): Promise<Report> {
  // Most of a round is waiting, so three servers play at once. Each begins with another kind, and gives one sample of each.
  const orders = tiny
    ? [0, 1, 2].map((lane) => VARIANTS.filter((_, at) => at % 3 === lane))
    : [0, 2, 4].map((first) => [...VARIANTS.slice(first), ...VARIANTS.slice(0, first)])
  const lanes = await Promise.all(orders.map((variants) => playAll(variants, tiny)))
  const samplesOf = (name: string): Stage[] => lanes.flatMap((stages) => stages.get(name) ?? [])
  const figures = [...VARIANTS.map(({ name }) => name), PLACING]
    .filter((name) => samplesOf(name).length > 0)
    .map((name) => ({
      name,
      cpu: figureBy(samplesOf(name), ({ cpuPercent }) => cpuPercent),
      actions: figureBy(samplesOf(name), ({ actionsPerSecond }) => actionsPerSecond),
    }))
  const [classic, ...others] = figures
  const title = 'One room in which everyone plays at top speed.'
  const columns = ['', 'server CPU, % of a core', 'moves or pieces a second']
  return {
    tables: [{ title, columns, rows: figures.map(({ name, cpu, actions }) => [name, cpu, actions]) }],
    targets: others.map(({ name, cpu }) =>
      atMost(2, `${name}: server CPU for 100 players, over Classic's`, ratioOf(cpu, classic.cpu)),
    ),
  }
}
