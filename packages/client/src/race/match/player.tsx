import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { iconUrl } from '../../ui/faces.ts'
import { useViewer } from '../party/tv-mode.ts'
import { TEAMS } from './wording.ts'

/** A seat's face and name, with the sign of its team if it has one. */
export function Player({ seat: id, team }: { seat: number; team?: number }): JSX.Element | null {
  const { seats } = useSession()
  const viewer = useViewer()
  const seat = seats.value.find((other) => other.id === id)
  if (!seat) return null
  return (
    <>
      <Avatar seat={seat} />
      <span class="match-name">
        <bdi class="truncate">{seat.name}</bdi>
        {id === viewer && <small>you</small>}
        {team !== undefined && <img src={iconUrl(TEAMS[team].icon)} alt={TEAMS[team].name} />}
      </span>
    </>
  )
}
