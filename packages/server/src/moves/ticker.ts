import type { AnyMove } from '@mazemates/model/move'
import type { PointerMessage, SeatPointer } from '@mazemates/protocol/building/pointer'
import { encodeMove } from '@mazemates/protocol/moves'
import { whyNot } from '@mazemates/protocol/powers'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '../room/room.ts'

/**
 * Gathers a room's moves and pointers into one packet. The wait starts with the first of them,
 * so rooms are staggered by themselves and a quiet one has no timer.
 */
export class Ticker {
  private readonly room: Room
  private moves = ''
  private readonly pointers: SeatPointer[] = []
  private cancel: (() => void) | null = null
  private sentAt = 0

  constructor(room: Room) {
    this.room = room
  }

  addMove(seat: number, move: AnyMove): void {
    this.moves += encodeMove(seat, move)
    this.schedule()
  }

  addPointer(seatId: number, message: PointerMessage): void {
    const { state } = this.room
    const seat = findSeat(state, seatId)
    // In a race a pointer could show the way.
    if (!seat || whyNot(state, seat, 'play') || liveRound(state)) return
    const mayDraw = !whyNot(state, seat, 'lead')
    this.pointers.push([seatId, mayDraw ? message : { at: message.at, view: message.view, follows: message.follows }])
    this.schedule()
  }

  flush(): void {
    this.cancel?.()
    this.cancel = null
    const { moves, pointers, room } = this
    if (moves === '' && pointers.length === 0) return
    this.moves = ''
    this.sentAt = room.services.clock.now()
    room.audience.sendTick(pointers.length === 0 ? [moves] : [moves, pointers.splice(0)])
    room.referee.contest?.fog?.send(room.audience)
  }

  private schedule(): void {
    const waitMs = this.room.rooms.load.add(this.room.audience.size, this.sentAt)
    if (waitMs === 0) this.flush()
    else this.cancel ??= this.room.after(waitMs, () => this.flush())
  }
}
