import type { Direction } from '@mazemates/model/direction'
import { type AnyMove, isTurn } from '@mazemates/model/move'
import { FLOOR_COST } from '@mazemates/model/terrain'
import { mazeInPlay } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { say } from '../room/message.ts'
import { useSession } from '../room/session.ts'
import { play } from '../ui/sounds.ts'
import { HOLD_MS, Steering } from './steering.ts'
import { describeSurroundings, surroundingsOf } from './surroundings.ts'

/** Walks your explorer as keys, buttons and swipes ask, at the pace that the room allows. */
export class Walker {
  /** For a screen reader: which ways are open where the explorer last stopped. */
  readonly description = signal('')
  private readonly steering = new Steering()
  private walking = false
  private mazeId: number

  constructor(private readonly room: Room) {
    this.mazeId = mazeInPlay(room.state).id
    // Walking on each change also lets a key that was held through the countdown start the run.
    room.on('change', () => {
      const { id } = mazeInPlay(room.state)
      if (id !== this.mazeId) this.steering.dropPending()
      this.mazeId = id
      void this.walk()
    })
    room.on('move', (seat, move, stepped) => {
      if (seat === room.me.id && !isTurn(move)) this.soundStep(stepped)
    })
  }

  press(source: string, move: AnyMove): void {
    this.steering.press(source, move, performance.now())
    // A timer can fire slightly before `performance.now` reaches its time, so it gets 2 ms more.
    setTimeout(() => this.walk(), HOLD_MS + 2)
    this.startWalking()
  }

  release(source: string): void {
    this.steering.release(source)
    void this.walk()
  }

  tap(move: AnyMove): void {
    this.steering.tap(move)
    this.startWalking()
  }

  readonly swipe = (way: Direction): void => {
    this.steering.swipe(way)
    this.startWalking()
  }

  readonly stop = (): void => this.steering.stop()

  updateDescription(): void {
    const around = surroundingsOf(this.room)
    this.description.value = around ? describeSurroundings(around) : ''
  }

  /** Only races have sound, and the switch that mutes it. */
  private soundStep(stepped: boolean): void {
    const { phase, explorer, puzzle } = this.room
    if (phase !== 'racing' || !explorer) return
    if (!stepped) play('bump')
    else if (puzzle.getCostFor(explorer.position) > FLOOR_COST) play('mud')
  }

  private startWalking(): void {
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
    this.updateDescription()
  }

  private nextMove(): AnyMove | null {
    const { room, steering } = this
    const around = room.status === 'connected' && !room.whyNot('move') ? surroundingsOf(room) : null
    if (around) return steering.next(around, performance.now())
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
