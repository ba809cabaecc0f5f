import type { Rectangle } from '@mazemates/model/rectangle'
import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { Eye } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Board } from '../../board/board.ts'
import { useSession } from '../../room/session.ts'
import { Button } from '../../ui/button.tsx'
import { Menu } from '../../ui/menu.tsx'
import { viewOwnerOf } from './pointers.ts'
import { ViewGlide } from './view-glide.ts'

/** The seat whose view my board copies. */
const followed = signal<number | null>(null)

export function isFollowing(): boolean {
  return followed.value !== null
}

function stopFollowing(): void {
  followed.value = null
}

/** Moving my own view ends following. A follower's view is not sent, or two who follow each other would drift. */
export function shareView(room: Room, view: Rectangle, byUser: boolean): void {
  if (byUser) stopFollowing()
  if (!isFollowing()) room.point({ view })
}

export function FollowMenu({ iconOnly }: { iconOnly?: boolean }): JSX.Element {
  const { people, me } = useSession()
  // Spectators cannot be followed, since their view is sent to nobody.
  const others = people.value.filter(
    ({ id, presence, bot, role }) => id !== me.value.id && presence === 'here' && !bot && role !== 'spectator',
  )
  const items = others.map(({ id, name }) => ({
    label: name,
    onSelect(): void {
      followed.value = id
    },
  }))
  const title = others.length > 0 ? 'Follow: see what someone else sees.' : 'Follow: no other player is here.'
  return (
    <Menu
      label="Follow"
      title={title}
      icon={Eye}
      iconOnly={iconOnly}
      variant="ghost"
      items={items}
      disabled={items.length === 0}
    />
  )
}

/** A frame in the colour of whoever is followed. While it shows, the board copies their view. */
export function Following({ board }: { board: Board }): JSX.Element | null {
  const { room, people } = useSession()
  const seat = people.value.find(({ id }) => id === followed.value)
  const [building, setBuilding] = useState(true)
  const id = seat?.id

  useEffect(() => {
    if (id === undefined) return stopFollowing()
    const glide = new ViewGlide(board)
    function copyView(): void {
      const owner = viewOwnerOf(id as number, room.pointers)
      const view = owner !== null && room.pointers.get(owner)?.view
      setBuilding(Boolean(view) || owner !== id)
      if (view) glide.to(view)
    }
    room.point({ follows: id })
    copyView()
    const stopListening = room.on('pointer', copyView)
    return (): void => {
      stopListening()
      glide.stop()
      room.point({ follows: null })
      shareView(room, board.getView(), false)
    }
  }, [board, room, id])

  if (!seat) return null
  return (
    <div class="build-following" style={{ '--seat-color': SEAT_COLORS[seat.color] }}>
      <p role="status">
        {building && 'Following'} <bdi class="truncate">{seat.name}</bdi> {!building && 'is not in Build'}
        <Button variant="ghost" aria-label="Stop following" onClick={stopFollowing}>
          Stop
        </Button>
      </p>
    </div>
  )
}
