import type { Direction } from '@mazemates/model/direction'
import type { AnyMove } from '@mazemates/model/move'
import { mazeInPlay } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { describeGround, groundOf } from './ground.ts'
import { HOLD_MS, Steering } from './steering.ts'

/** Walks your explorer as keys, buttons and swipes ask, at the pace that the room allows. */
export class Walker {
  /** Which ways were open where you last came to rest. */
  readonly surroundings = signal('')
  private readonly room: Room
  private readonly steering = new Steering()
  private walking = false
  private mazeId: number

  constructor(room: Room) {
    this.room = room
    this.mazeId = mazeInPlay(room.state).id
    // This is also what sets off a key that was held through the countdown.
    room.on('change', () => {
      const { id } = mazeInPlay(room.state)
      if (id !== this.mazeId) this.steering.dropPending()
      this.mazeId = id
      void this.walk()
    })
  }

  press(source: string, move: AnyMove): void {
    this.steering.press(source, move, performance.now())
    // Timers may fire a moment early by this clock.
    setTimeout(() => this.walk(), HOLD_MS + 2)
    this.setOff()
  }

  release(source: string): void {
    this.steering.release(source)
    void this.walk()
  }

  tap(move: AnyMove): void {
    this.steering.tap(move)
    this.setOff()
  }

  readonly swipe = (way: Direction): void => {
    this.steering.swipe(way)
    this.setOff()
  }

  readonly stop = (): void => this.steering.stop()

  lookAround(): void {
    const ground = groundOf(this.room)
    this.surroundings.value = ground ? describeGround(ground) : ''
  }

  private setOff(): void {
    const refusal = this.room.whyNot('move')
    if (refusal && refusal.code !== 'not-now') say(refusal.message, 'warning')
    void this.walk()
  }

  private async walk(): Promise<void> {
    if (this.walking) return
    let move = this.nextMove()
    if (!move) return
    this.walking = true
    for (; move; move = this.nextMove()) await this.room.move(move)
    this.walking = false
    this.lookAround()
  }

  private nextMove(): AnyMove | null {
    const { room, steering } = this
    const ground = room.status === 'connected' && !room.whyNot('move') ? groundOf(room) : null
    if (ground) return steering.next(ground, performance.now())
    steering.dropPending()
    return null
  }
}

const walkers = new WeakMap<Room, Walker>()

/** The one walker of this room, which every control shares. */
export function useWalker(): Walker {
  const { room } = useSession()
  const walker = walkers.get(room) ?? new Walker(room)
  walkers.set(room, walker)
  return walker
}
