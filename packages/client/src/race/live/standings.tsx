import { toGo } from '@mazemates/model/rounds/ranking'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { classes } from '../../ui/classes.ts'
import { useRaceTime } from '../use-race-time.ts'
import { describeToGo, stopwatch } from '../wording.ts'
import { shownStandings } from './shown-standings.ts'

/** Equal to a bar's CSS transition, so that the bars move without a pause. */
export const REFRESH_MS = 250

interface StandingsProps {
  round: Round
  /** The most rows to show: the leaders, and you. */
  most?: number
  picked?: number | null
  /** Makes each racer a button that follows them. */
  onPick?(seat: number | null): void
}

export function Standings({ round, most, picked, onPick }: StandingsProps): JSX.Element {
  const { room, seats } = useSession()
  useRaceTime(round.startsAt, REFRESH_MS)
  const standings = shownStandings(room.race.standings(), room.me.id)
  const shown = standings.slice(0, most)
  const mine = standings.find(({ seat }) => seat === room.me.id)
  if (mine && !shown.includes(mine)) shown[shown.length - 1] = mine
  const start = round.maze.puzzle.getExplorerPosition()
  const wholeWay = (start && room.race.costToGoal(start)) ?? 1
  const isByCost = standings.some(({ costLeft }) => costLeft !== undefined)
  const seatsById = new Map(seats.value.map((seat) => [seat.id, seat]))
  const Line = onPick ? 'button' : 'div'
  return (
    <ol class={classes('race-standings', most !== undefined && 'brief', isByCost && 'by-cost')} aria-label="Standings">
      {shown.map((standing) => {
        const { seat: id, rank, time } = standing
        const left = toGo(standing)
        const seat = seatsById.get(id)
        if (!seat) return null
        const progress = left === null ? 0 : Math.max(0.02, 1 - left / wholeWay)
        return (
          <li key={id} class={classes(id === room.me.id && 'mine')}>
            <Line
              class="race-standing"
              style={{ '--seat-color': SEAT_COLORS[seat.color], '--progress': progress }}
              aria-pressed={onPick && id === picked}
              onClick={onPick && ((): void => onPick(id === picked ? null : id))}
            >
              <span class="race-place">{left === null ? '' : rank}</span>
              <Avatar seat={seat} />
              <bdi class="truncate">{id === room.me.id ? 'You' : seat.name}</bdi>
              {left !== null && <span class="race-bar" />}
              <span class={classes('race-left', time !== null && 'finished')}>
                {time !== null
                  ? stopwatch(time)
                  : seat.presence !== 'here'
                    ? 'away'
                    : describeToGo(standing, round.masked)}
              </span>
            </Line>
          </li>
        )
      })}
    </ol>
  )
}
