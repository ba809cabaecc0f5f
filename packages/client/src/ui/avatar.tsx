import { SEAT_COLORS, type Seat } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { classes } from './classes.ts'
import { initials, uniqueInitials } from './initials.ts'

interface AvatarProps {
  seat: Pick<Seat, 'id' | 'name' | 'color'> & Partial<Pick<Seat, 'presence'>>
  size?: number
}

/** A seat's colour and initials, as on the board. Screen readers skip it, so put the name beside it. */
export function Avatar({ seat: { id, name, color, presence = 'here' }, size }: AvatarProps): JSX.Element {
  const { seats } = useSession()
  return (
    <span
      class={classes('avatar', presence !== 'here' && 'away')}
      style={{ '--seat-color': SEAT_COLORS[color], '--size': size && `${size}px` }}
      aria-hidden
    >
      {uniqueInitials(seats.value).get(id) ?? initials(name)}
    </span>
  )
}
