import type { Run } from '@mazemates/model/rounds/round-kind'
import type { RoomEvent } from '@mazemates/protocol/events'
import { liveRound, type Round } from '@mazemates/protocol/race/state'
import type { RoomState } from '@mazemates/protocol/state'
import type { MadeMove } from '../moves/walking.ts'
import { Fog } from './fog.ts'

/** What the other parts of a room may read of the tracker. */
export type Runs = Readonly<Pick<RunTracker, 'lastRound' | 'bySeat' | 'fog'>>

/** What the server alone knows of the latest round: where each racer went, and what each has been shown in fog. */
export class RunTracker {
  /** The latest round as it was at its start, even if it was called off. */
  lastRound: Round | null = null
  bySeat: ReadonlyMap<number, Run> = new Map()
  fog: Fog | null = null

  constructor(private readonly state: RoomState) {}

  observe(event: RoomEvent): void {
    const { explorers } = this.state
    const round = liveRound(this.state)
    if (round && event.type === 'race-started') {
      const { puzzle } = round.maze
      const runs = [...explorers].map(([seat, { position }]): [number, Run] => {
        return [seat, { seat, cells: [puzzle.maze.indexOf(position)], times: [0] }]
      })
      this.lastRound = round
      this.bySeat = new Map(runs)
      this.fog = round.fog ? new Fog(puzzle, explorers) : null
    }
    if (!round) this.fog = null
    if (event.type === 'race-called-off') this.bySeat = new Map()
  }

  record({ seat, move, step, endsAt }: MadeMove): void {
    const round = liveRound(this.state)
    if (!round) return
    this.fog?.record(seat, move, step)
    if (step.ms === 0) return
    const run = this.bySeat.get(seat) as Run
    run.cells.push(round.maze.puzzle.maze.indexOf(step.position))
    run.times.push(endsAt - round.startsAt)
  }
}
