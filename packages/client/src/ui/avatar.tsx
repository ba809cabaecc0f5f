import { SEAT_COLORS, type Seat } from '@mazemates/protocol/people/seat'
import { Bot } from 'lucide-preact'
import type { JSX } from 'preact'
import { classes } from './classes.ts'
import { initials } from './initials.ts'

interface AvatarProps {
  seat: Pick<Seat, 'name' | 'color'> & Partial<Pick<Seat, 'bot' | 'presence'>>
  size?: number
}

/** Screen readers pass over it, so put the name beside it. */
export function Avatar({ seat: { name, color, bot, presence = 'here' }, size }: AvatarProps): JSX.Element {
  return (
    <span
      class={classes('avatar', presence !== 'here' && 'away')}
      style={{ '--seat-color': SEAT_COLORS[color], '--size': size && `${size}px` }}
      aria-hidden
    >
      {bot ? <Bot /> : initials(name)}
    </span>
  )
}
