import { GCProfiler, getHeapStatistics } from 'node:v8'
import { offer } from '../harness/child.ts'
import { WORKLOADS } from './workloads.ts'

const [name, ...sides] = process.argv.slice(2)
const works = sides.map((side) => WORKLOADS.get(name)?.(Number(side)) as (seed: number) => void)

function held(): number {
  const { used_heap_size, external_memory } = getHeapStatistics()
  return used_heap_size + external_memory
}

const workload = {
  /** The mean milliseconds of this many runs, each with a seed of its own. */
  time(size: number, runs: number, round: number): number {
    const began = performance.now()
    for (let run = 0; run < runs; run++) works[size](round * runs + run)
    return (performance.now() - began) / runs
  },

  /** The most bytes held at once. Memory only grows between collections, so it peaks just before one, or at the end. */
  peakBytes(size: number): number {
    gc?.()
    const profiler = new GCProfiler()
    profiler.start()
    const before = held()
    works[size](0)
    const after = held()
    const peaks = profiler.stop().statistics.map(({ beforeGC: { heapStatistics } }) => heapStatistics)
    return Math.max(after, ...peaks.map((peak) => peak.usedHeapSize + peak.externalMemory)) - before
  },
}
export type Measured = typeof workload

offer(workload)
