import { constants, setPriority } from 'node:os'
import { move, transferableSymbol, valueSymbol } from 'piscina'
import type { PlainPuzzle } from '../room/jobs.ts'
import { runJob } from './jobs.ts'

// Big jobs run at a low priority, so that they yield to the rooms. Only on Linux does this lower one thread and not the whole process.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

export default function work(job: Parameters<typeof runJob>[0]): unknown {
  const output = runJob(job)
  if (job.name !== 'unpack') return output
  // Megabytes are handed over and not copied, since the main thread would do the copying.
  const plain = output as PlainPuzzle
  const buffers = [plain.cells, ...plain.layers.map(([, bytes]) => bytes)].map(({ buffer }) => buffer)
  return move({ [transferableSymbol]: buffers, [valueSymbol]: plain })
}
