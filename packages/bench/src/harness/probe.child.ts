// Preloaded into every server, ours and the peers', so that all are measured alike and none is changed for it.
import { subscribe } from 'node:diagnostics_channel'
import type { Socket } from 'node:net'
import { performance } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { isMainThread } from 'node:worker_threads'
import { offer } from './child.ts'

const SLOW_EVERY_MS = 4

const sockets = new Set<Socket>()
let slowing: NodeJS.Timeout | undefined

const probe = {
  /** So far: processor time of all threads, and bytes written to the connections that are open. */
  usage(): { cpuMicros: number; bytes: number } {
    const { user, system } = process.cpuUsage()
    return { cpuMicros: user + system, bytes: [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0) }
  },

  async heldBytes(): Promise<number> {
    gc?.()
    // Buffers are freed a moment after the collection that finds them dead.
    await sleep(50)
    gc?.()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return heapUsed + arrayBuffers
  },

  /** The most memory that the whole process has had at once. */
  peakBytes(): number {
    return 1024 * process.resourceUsage().maxRSS
  },

  /** Leaves the main thread one part in `factor` of a core: after any work, it spins for the other parts. */
  slowDown(factor: number): void {
    clearInterval(slowing)
    if (factor === 1) return
    let paidFor = performance.eventLoopUtilization().active
    slowing = setInterval(() => {
      const until = performance.now() + (factor - 1) * (performance.eventLoopUtilization().active - paidFor)
      while (performance.now() < until);
      paidFor = performance.eventLoopUtilization().active
    }, SLOW_EVERY_MS)
  },

  /** From now on, a timer of a minute or more runs this many times faster. */
  hurryLongTimers(factor: number): void {
    const real = setTimeout
    const hurried = (call: () => void, ms = 0, ...args: []): NodeJS.Timeout =>
      real(call, ms >= 60_000 ? ms / factor : ms, ...args)
    Object.assign(globalThis, { setTimeout: hurried })
  },
}
export type Probe = typeof probe

if (isMainThread) {
  subscribe('net.server.socket', (message) => {
    const { socket } = message as { socket: Socket }
    sockets.add(socket)
    socket.on('close', () => sockets.delete(socket))
  })
  offer(probe)
}
