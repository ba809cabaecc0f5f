import type { AnyMove } from '@mazemates/model/move'
import type { PointerMessage, SeatPointer } from '@mazemates/protocol/building/pointer'
import type { Clock } from '@mazemates/protocol/clock'
import type { Tick } from '@mazemates/protocol/messages'
import { encodeMove } from '@mazemates/protocol/moves'
import type { LoadMeter } from './load-meter.ts'

/**
 * Gathers a room's moves and pointers into one tick. The wait starts with the first of them,
 * so rooms are staggered by themselves and a quiet one has no timer.
 */
export class TickBatcher {
  private readonly pointers: SeatPointer[] = []
  private moves = ''
  private cancel: (() => void) | null = null
  private sentAt = 0

  constructor(
    private readonly clock: Clock,
    private readonly load: LoadMeter,
    private readonly send: (tick: Tick) => void,
  ) {}

  addMove(seat: number, move: AnyMove, receivers: number): void {
    this.moves += encodeMove(seat, move)
    this.schedule(receivers)
  }

  addPointer(seat: number, message: PointerMessage, receivers: number): void {
    this.pointers.push([seat, message])
    this.schedule(receivers)
  }

  flush(): void {
    const { moves, pointers } = this
    if (moves === '' && pointers.length === 0) return
    this.cancel?.()
    this.cancel = null
    this.moves = ''
    this.sentAt = this.clock.now()
    this.send(pointers.length === 0 ? [moves] : [moves, pointers.splice(0)])
  }

  private schedule(receivers: number): void {
    const waitMs = this.load.waitFor(receivers, this.sentAt)
    if (waitMs === 0) this.flush()
    else this.cancel ??= this.clock.after(waitMs, () => this.flush())
  }
}
