import { ranked, type Score } from '@mazemates/model/match/table'
import { teamStandings } from '@mazemates/model/match/teams'
import { ROUND_KIND_NAMES, ROUND_KINDS, type RoundKindName } from '@mazemates/model/rounds/round-kinds'
import { counted } from '@mazemates/model/words'
import type { Match } from '@mazemates/protocol/match/state'
import { nameOf, type RoomState } from '@mazemates/protocol/state'
import type { IconName } from '../../ui/faces.ts'
import { listNames, ordinal, winnersTitle } from '../wording.ts'

export const TEAMS: readonly { readonly name: string; readonly icon: IconName }[] = [
  { name: 'Stars', icon: 'star' },
  { name: 'Hearts', icon: 'heart' },
  { name: 'Gems', icon: 'gem' },
  { name: 'Flames', icon: 'fire' },
]

export const KIND_ICONS: Readonly<Record<RoundKindName, IconName>> = {
  classic: 'star',
  dash: 'flag',
  'lights-out': 'torch',
  gems: 'gem',
  minotaur: 'minotaur',
  trap: 'brick',
}

export const KIND_OPTIONS = ROUND_KIND_NAMES.map((value) => ({ value, label: ROUND_KINDS[value].label }))

export function matchTitle(state: RoomState, { table, teams }: Match, mySeat: number | null): string {
  if (table.every(({ points }) => points === 0)) return 'Nobody scored'
  if (teams > 0) {
    const best = teamStandings(table).filter(({ rank }) => rank === 1)
    return `${listNames(best.map(({ team }) => TEAMS[team]))} ${best.length > 1 ? 'tie' : 'win'}!`
  }
  const best = ranked(table).filter(({ rank }) => rank === 1)
  const winners = best.map(({ seat }) => ({ seat, name: nameOf(state, seat) }))
  return winnersTitle(winners, mySeat)
}

/** Such as "4th of 35, with 310 points". Null for someone who is not in the table. */
export function describePlace(table: readonly Score[], seat: number | null): string | null {
  const line = ranked(table).find((score) => score.seat === seat)
  return line ? `${ordinal(line.rank)} of ${table.length}, with ${counted(line.points, 'point')}` : null
}
