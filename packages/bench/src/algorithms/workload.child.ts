import { GCProfiler, getHeapStatistics } from 'node:v8'
import { offer } from '../harness/child.ts'
import { type Sizes, WORKLOADS, type Work } from './workloads.ts'

let works: Work[]

function held(): number {
  const { used_heap_size, external_memory } = getHeapStatistics()
  return used_heap_size + external_memory
}

const workload = {
  prepare(place: number, sizes: Sizes): void {
    works = sizes.map((size) => WORKLOADS[place].prepare(size))
  },

  /** The mean milliseconds of this many runs, each with a seed of its own. Every round has the same seeds. */
  async time(size: number, runs: number): Promise<number> {
    const began = performance.now()
    for (let seed = 0; seed < runs; seed++) await works[size](seed)
    return (performance.now() - began) / runs
  },

  /** The most bytes held at once. Memory only grows between collections, so it peaks just before one, or at the end. */
  async peakBytes(size: number): Promise<number> {
    gc?.()
    const profiler = new GCProfiler()
    profiler.start()
    const before = held()
    await works[size](0)
    const after = held()
    const peaks = profiler.stop().statistics.map(({ beforeGC: { heapStatistics } }) => heapStatistics)
    return Math.max(after, ...peaks.map((peak) => peak.usedHeapSize + peak.externalMemory)) - before
  },
}
export type Measured = typeof workload

offer(workload)
