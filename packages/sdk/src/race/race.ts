import type { Position } from '@mazemates/model/position'
import { remainingFrom } from '@mazemates/model/rounds/classic/classic'
import { type GemRound, gemsOn } from '@mazemates/model/rounds/gems/waves'
import { toGo } from '@mazemates/model/rounds/ranking'
import type { Standing } from '@mazemates/model/rounds/round-kind'
import { handOf } from '@mazemates/model/rounds/trap/pieces'
import { freeCells } from '@mazemates/model/rounds/trap/placing'
import type { CommandAnswer, CommandInput } from '@mazemates/protocol/commands'
import { seenAt } from '@mazemates/protocol/explorers'
import { liveRound, type Round, rulesOf, stateOf } from '@mazemates/protocol/race/state'
import { trapsOf } from '@mazemates/protocol/race/traps'
import type { Session } from '../session.ts'
import type { FogView } from './fog-memory.ts'

/** A room's racing, as `room.race`. */
export class Race {
  /** @internal */
  constructor(private readonly session: Session) {}

  /** @internal The round under way, or the last one while its results show. */
  get round(): Round | null {
    return this.session.replica.state.race.round
  }

  /** Null unless fog hides part of the maze from you. */
  get fog(): FogView | null {
    return this.session.replica.fog
  }

  /** @internal The cells that the server has seen you stand on in this round, by index. */
  get walked(): readonly number[] {
    return this.session.replica.walked
  }

  /** In a Gem hunt, the gems that can be taken now. One that was taken stays until the server has settled that. */
  get gems(): (Position & { value: number })[] {
    const round = liveRound(this.session.replica.state)
    if (round?.kind !== 'gems') return []
    return gemsOn(stateOf(round) as GemRound, this.session.serverClock.now() - round.startsAt)
  }

  /** In Trap the maze, the pieces that you have left, and the free cells of your victim's quarter. Otherwise null. */
  get traps(): { wall: number; mud: number; cells: Position[] } | null {
    const { state, seat } = this.session.replica
    const round = liveRound(state)
    if (round?.kind !== 'trap' || !round.racers.includes(seat.id)) return null
    const traps = trapsOf(round)
    const cells = freeCells(traps, seat.id).map((cell) => traps.puzzle.maze.positionOf(cell))
    return { ...handOf(traps, seat.id), cells }
  }

  /** Being ready is forgotten when a race starts or is called off, and when the server restarts. */
  get isReady(): boolean {
    const { state, seat } = this.session.replica
    return state.race.ready.includes(seat.id)
  }

  /** The race starts by itself once everyone is ready. */
  setReady(ready: boolean = true): Promise<CommandAnswer<'set-ready'>> {
    return this.session.send('set-ready', { ready })
  }

  start(options: CommandInput<'start-race'> = {}): Promise<CommandAnswer<'start-race'>> {
    return this.session.send('start-race', options)
  }

  /** While the phase is `preparing`, puts one of your pieces in your victim's quarter. */
  place(options: { piece: 'wall' | 'mud'; cell: Position }): Promise<CommandAnswer<'place-piece'>> {
    return this.session.send('place-piece', options)
  }

  /** While the phase is `preparing`, returns a piece that you placed to your hand. */
  takeBack(options: { cell: Position }): Promise<CommandAnswer<'take-back-piece'>> {
    return this.session.send('take-back-piece', options)
  }

  /** @internal The cost of a cheapest trail from a cell to this round's goal, or null where fog hides that. */
  costToGoal(cell: Position): number | null {
    return this.round && !this.round.masked ? toGo(remainingFrom(this.round.maze.puzzle, cell)) : null
  }

  /** Leader first: live while the race is on, and final afterwards. */
  standings(): readonly Standing[] {
    const { round } = this
    if (!round || round.results) return round?.results?.placings ?? []
    return rulesOf(round).rank(seenAt(this.session.replica.state, round, this.session.serverClock.now()))
  }
}
