import { bundleOf, Child } from '../harness/child.ts'
import { figureBy, interleave, ratioOf } from '../harness/figure.ts'
import { atMost, type Report, type Settings } from '../harness/report.ts'
import { complete, MAZEMATES, Rig, type Sample } from '../network/rig.ts'
import type { BigRoom, Place } from './big-room.child.ts'

export async function benchNeighbors({ tiny }: Settings): Promise<Report> {
  const side = tiny ? 128 : 2048
  const seconds = tiny ? 0.3 : 6
  const rig = await Rig.start(MAZEMATES)
  const bigRoom = new Child<BigRoom>(bundleOf('big-room.child'), [rig.server.url, String(side)])
  async function measure(busy: Place | null): Promise<Sample & { cycles: number }> {
    if (busy) await bigRoom.call('start', busy)
    const sample = complete(await rig.walk(seconds))
    return { ...sample, cycles: busy ? await bigRoom.call('stop') : 0 }
  }
  await rig.use(1, 8)
  await measure('in the room')
  const samples = await interleave([null, 'in the room', 'outside the server'] as const, tiny ? 1 : 5, measure)
  await bigRoom.stop()
  await rig.stop()

  const [quiet, busy, control] = samples.map((each) => ({
    p50: figureBy(each, ({ p50 }) => p50),
    p99: figureBy(each, ({ p99 }) => p99),
    cycles: figureBy(each, ({ cycles }) => cycles),
  }))
  const title = `A race of 8, beside a room that randomizes with terrain, draws on, imports and solves ${side}x${side} over and over.`
  const rows = [
    ['quiet', quiet.p50, quiet.p99],
    ['beside the big room', busy.p50, busy.p99, busy.cycles],
    ['control: beside another program that carves', control.p50, control.p99],
  ]
  return {
    tables: [{ title, columns: ['', 'p50 ms', 'p99 ms', `cycles begun in ${seconds} s`], rows }],
    targets: [
      atMost(2, "A quiet room's p99 beside the heaviest work, over its quiet value", ratioOf(busy.p99, quiet.p99)),
    ],
  }
}
