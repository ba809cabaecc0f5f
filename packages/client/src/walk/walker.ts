import type { Direction } from '@mazemates/model/direction'
import type { AnyMove } from '@mazemates/model/move'
import { FLOOR_COST } from '@mazemates/model/terrain'
import { signal } from '@preact/signals'
import { play } from '../ui/sounds.ts'
import { HOLD_MS, Steering } from './steering.ts'
import { describeSurroundings, type Surroundings } from './surroundings.ts'

/** The player's explorer, in a room or alone. */
export interface Walkable {
  /** Null while there is no explorer. */
  surroundings(): Surroundings | null
  mayMove(): boolean
  /** Resolves when the next move may follow. */
  move(move: AnyMove): Promise<void>
  /** Called on each press and swipe, to tell the player if there is a reason why it does nothing. */
  explainRefusal?(): void
}

/** Walks an explorer as keys, buttons and swipes ask, at the pace that the rules allow. */
export class Walker {
  /** For a screen reader: which ways are open where the explorer last stopped. */
  readonly description = signal('')
  private readonly steering = new Steering()
  private walking = false

  constructor(private readonly explorer: Walkable) {}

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

  dropPending(): void {
    this.steering.dropPending()
  }

  updateDescription(): void {
    const around = this.explorer.surroundings()
    this.description.value = around ? describeSurroundings(around) : ''
  }

  /** Makes the moves that are asked for. Call it when a countdown ends, so that a key held through it starts the run. */
  async walk(): Promise<void> {
    if (this.walking) return
    let move = this.nextMove()
    if (!move) return
    this.walking = true
    for (; move; move = this.nextMove()) await this.explorer.move(move)
    this.walking = false
    this.updateDescription()
  }

  private startWalking(): void {
    this.explorer.explainRefusal?.()
    void this.walk()
  }

  private nextMove(): AnyMove | null {
    const { explorer, steering } = this
    const around = explorer.mayMove() ? explorer.surroundings() : null
    if (around) return steering.next(around, performance.now())
    steering.dropPending()
    return null
  }
}

/** The sound of a step that led here, or of a bump that did not. */
export function soundStep({ maze, position }: Surroundings, stepped: boolean): void {
  if (!stepped) play('bump')
  else if (maze.getCostFor(position) > FLOOR_COST) play('mud')
}
