import { serialize } from 'node:v8'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Scheduler } from './scheduler.ts'

const MOST_WAITING_PER_SEAT = 2 * LIMITS.commandsInFlight + LIMITS.movesWaiting
/** A command smaller than this is always taken, so that nobody's imports can keep the host's commands out. */
const SMALL_BYTES = 4000
const MOST_BYTES = 16 * LIMITS.messageBytes

interface Line {
  length: number
  end: Promise<unknown>
}

/**
 * The commands that wait for the room, in one line for each seat. Only the head of a line is in the room's own queue,
 * so seats take turns however much one of them sends.
 */
export class Backlog {
  private readonly lines = new Map<number, Line>()
  private bytes = 0

  constructor(private readonly scheduler: Scheduler) {}

  has(seat: number): boolean {
    return this.lines.has(seat)
  }

  /** The size of `input` counts towards the byte limit. A closing room drops the task, and the client resends it. */
  add(seat: number, input: unknown, task: () => void | Promise<void>): Refusal | null {
    const line = this.lines.get(seat) ?? { length: 0, end: Promise.resolve() }
    if (line.length >= MOST_WAITING_PER_SEAT) return refuse('busy', 'Too many of your commands are waiting.')
    const bytes = serialize(input).length
    if (bytes > SMALL_BYTES && this.bytes + bytes > MOST_BYTES) {
      return refuse('busy', 'The room is busy with other big changes. Try again in a moment.')
    }

    this.lines.set(seat, line)
    this.bytes += bytes
    line.length++
    line.end = line.end.then(async () => {
      await this.scheduler.inTurnIfOpen(task)
      this.bytes -= bytes
      if (--line.length === 0) this.lines.delete(seat)
    })
    return null
  }
}
