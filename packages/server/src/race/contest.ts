import type { Explorer } from '@mazemates/model/explorer'
import type { AnyMove } from '@mazemates/model/move'
import type { Position } from '@mazemates/model/position'
import type { Run } from '@mazemates/protocol/race/commands'
import type { Round } from '@mazemates/protocol/race/state'
import type { RoomState } from '@mazemates/protocol/state'
import { Fog } from './fog.ts'

/** What the server alone knows of a round: where each racer went, and what each has been shown. */
export class Contest {
  readonly runs: ReadonlyMap<number, Run>
  readonly fog: Fog | null
  private readonly state: RoomState
  private readonly round: Round

  constructor(state: RoomState, round: Round) {
    const { puzzle } = round.maze
    const start = puzzle.maze.indexOf(puzzle.getExplorerPosition() as Position)
    this.state = state
    this.round = round
    this.runs = new Map(round.racers.map((seat) => [seat, { seat, cells: [start], times: [0] }]))
    this.fog = round.fog ? new Fog(puzzle, state.explorers, round.racers) : null
  }

  /** Notes a move that has been made. `reachedAt` is null for a turn or a bump. */
  record(seat: number, move: AnyMove, reachedAt: number | null): void {
    const { position } = this.state.explorers.get(seat) as Explorer
    this.fog?.record(seat, move, reachedAt === null ? null : position)
    if (reachedAt === null) return
    const run = this.runs.get(seat) as Run
    run.cells.push(this.round.maze.puzzle.maze.indexOf(position))
    run.times.push(reachedAt)
  }
}
