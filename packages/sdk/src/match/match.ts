import { type MatchStanding, ranked } from '@mazemates/model/match/table'
import { type TeamStanding, teamStandings } from '@mazemates/model/match/teams'
import type { CommandAnswer, CommandInput } from '@mazemates/protocol/commands'
import { liveMatch, type Match } from '@mazemates/protocol/match/state'
import type { Session } from '../session.ts'

/** A room's match, as `room.match`. Its rounds are played through `room.race`, and each starts by itself. */
export class RoomMatch {
  /** @internal */
  constructor(private readonly session: Session) {}

  /** @internal The match under way, or else the last one. */
  get latest(): Match | null {
    return this.session.replica.state.match.latest
  }

  /** Whether a match is under way, in a round or between two. */
  get isOn(): boolean {
    return liveMatch(this.session.replica.state) !== null
  }

  /** Whether the latest match has ended. It is false before the first. */
  get isOver(): boolean {
    return this.latest !== null && !this.isOn
  }

  /** An option that is left out stays as it was for the last match. */
  start(options: CommandInput<'start-match'> = {}): Promise<CommandAnswer<'start-match'>> {
    return this.session.send('start-match', options)
  }

  /** Best first, after the rounds that are over. */
  standings(): readonly MatchStanding[] {
    return ranked((this.latest?.table ?? []).map(({ seat, points }) => ({ seat, points })))
  }

  /** Best first. It is empty in a match without teams. */
  teams(): readonly TeamStanding[] {
    return teamStandings(this.latest?.table ?? [])
  }
}
