import { Random } from '@mazemates/model/random'
import { Contacts } from '@mazemates/model/rounds/contacts'
import { withOutcome } from '@mazemates/model/rounds/outcome'
import type { RoomEvent } from '@mazemates/protocol/events'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import { liveRound, type Round, rulesOf, stateOf } from '@mazemates/protocol/race/state'
import type { MadeMove } from '../moves/walking.ts'
import type { RoomFacts } from '../room/command.ts'

const SETTLE_EVERY_MS = 50
/** Lets the deciding moment be seen before the results cover the maze. */
const LAST_LOOK_MS = 700

/** Settles grabs and catches by the dates of the steps, once no earlier step can still be on its way. */
export class Settler {
  private contacts: Contacts | null = null
  private cancelTimer: (() => void) | null = null

  constructor(private readonly needs: RoomFacts & { publish(events: readonly RoomEvent[]): void }) {}

  observe(event: RoomEvent): void {
    const round = liveRound(this.needs.state)
    if (round && event.type !== 'race-started') return
    this.cancelTimer?.()
    this.contacts = null
    if (!round) return
    const rules = rulesOf(round)
    const judge = rules.createJudge?.(stateOf(round), new Random(this.needs.newSeed()))
    if (!judge) return
    this.contacts = new Contacts(rules, judge, stateOf(round))
    this.settleAt(round.startsAt)
  }

  note({ seat, step, endsAt }: MadeMove): void {
    const round = liveRound(this.needs.state)
    if (!round || step.ms === 0) return
    const to = round.maze.puzzle.maze.indexOf(step.position)
    this.contacts?.note({ seat, to, time: endsAt - step.ms - round.startsAt })
  }

  /** For the end of the round, when no step can follow. */
  settleAll(): void {
    this.settleBefore(Number.POSITIVE_INFINITY)
  }

  private settleAt(time: number): void {
    const { clock } = this.needs
    this.cancelTimer = clock.after(time - clock.now(), () => {
      this.settleAt(clock.now() + SETTLE_EVERY_MS)
      this.settleBefore(Math.floor(clock.now()) - MAX_LAG_MS)
    })
  }

  private settleBefore(time: number): void {
    const { state, clock, publish } = this.needs
    const round = liveRound(state) as Round
    const outcome = this.contacts?.settleBefore(Math.min(time, round.endsAt) - round.startsAt, stateOf(round))
    const rules = rulesOf(round)
    const endsAt = Math.ceil(clock.now()) + LAST_LOOK_MS
    // It is asked even with no outcome, since the last runner may have been removed from the room.
    const endsEarly = endsAt < round.endsAt && rules.isOver?.(withOutcome(rules, stateOf(round), outcome ?? {}))
    if (outcome || endsEarly) publish([{ type: 'progress-made', ...outcome, ...(endsEarly && { endsAt }) }])
  }
}
