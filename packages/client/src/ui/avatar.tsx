import { type Animal, animalOf } from '@mazemates/protocol/people/animals'
import { SEAT_COLORS, type Seat } from '@mazemates/protocol/people/seat'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { classes } from './classes.ts'
import { faceUrl, iconUrl } from './faces.ts'

interface AvatarProps {
  seat: Pick<Seat, 'id' | 'name' | 'color'> & Partial<Pick<Seat, 'animal' | 'presence' | 'bot'>>
  size?: number
}

/** A seat's face in a ring of its colour, as on the board. Screen readers skip it, so put the name beside it. */
export function Avatar({ seat, size }: AvatarProps): JSX.Element {
  const { seats } = useSession()
  // A line of past results names no animal, so it takes that of its seat.
  const animal = seat.animal ?? animalOf(seats.value.find((other) => other.id === seat.id) ?? seat)
  return <Face {...seat} animal={animal} size={size} />
}

type FaceProps = Pick<Seat, 'color'> & Partial<Pick<Seat, 'presence' | 'bot'>> & { animal: Animal; size?: number }

/** An avatar that needs no room. */
export function Face({ animal, color, bot, presence = 'here', size }: FaceProps): JSX.Element {
  return (
    <span
      class={classes('avatar', presence !== 'here' && 'away')}
      style={{ '--seat-color': SEAT_COLORS[color], '--size': size && `${size}px` }}
      aria-hidden
    >
      <img src={faceUrl(animal)} alt="" draggable={false} />
      {bot && <img class="avatar-bot" src={iconUrl('bot')} alt="" draggable={false} />}
    </span>
  )
}
