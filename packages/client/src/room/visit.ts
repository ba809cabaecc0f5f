import { formatLink, type RoomLink } from '@mazemates/protocol/links'
import { joinRoom } from '@mazemates/sdk/join-room'
import { effect } from '@preact/signals'
import { nanoid } from 'nanoid'
import { forgetRoom, recentRooms, rememberRoom } from '../home/recent-rooms.ts'
import { recall, remember } from '../ui/storage.ts'
import { titleOf } from '../ui/words.ts'
import { announce } from './announce.ts'
import { followActivity } from './follow-activity.ts'
import { Session } from './session.ts'

/** Joins the room in the seat that this browser had there. It keeps trying, and rejects only with a `JoinError`. */
export async function visit(link: RoomLink): Promise<Session> {
  const token: string = history.state?.token ?? tokenFor(link) ?? nanoid()
  // Kept before joining, so that a reload at any moment finds the same seat.
  keepToken(link, token)
  history.replaceState({ ...history.state, token }, '')
  const name = recall<string | undefined>('name', undefined)
  const room = await joinRoom(formatLink(link), { token, name, timeoutMs: Number.POSITIVE_INFINITY })
  const session = new Session(room)
  followActivity(session)
  announce(session)

  const stopKeeping = effect(() => keepWayBack(session, link))
  room.on('closed', ({ code }) => {
    stopKeeping()
    if (code === 'deleted') forgetRoom(link.id)
  })
  document.addEventListener('visibilitychange', () => room.checkClock())
  addEventListener('beforeunload', (event) => {
    if (room.status === 'reconnecting' && room.pending > 0) event.preventDefault()
  })
  return session
}

/** Keeps the address bar, the tab's title and the list of recent rooms true, as links and roles change. */
function keepWayBack({ room, invitation, title, me }: Session, arrival: RoomLink): void {
  const { play, watch } = invitation.value.keys
  // An address bar gets copied and projected, so it shows no host link: the token alone brings a host back.
  const shared = { ...arrival, key: play ?? watch }
  const link = keepToken(shared, room.token) ? shared : arrival
  history.replaceState(history.state, '', formatLink(link))
  document.title = `${titleOf({ title: title.value })} · Mazemates`

  // A look through the watch link must not cost this browser its way back to a better seat.
  const known = recentRooms().find(({ id }) => id === room.id)
  const hasOtherSeat = known && me.value.role === 'spectator' && tokenFor(known) !== room.token
  const { key, role } = hasOtherSeat ? known : { key: link.key, role: me.value.role }
  rememberRoom({ id: room.id, key, role, title: title.value, visitedAt: Date.now() })
}

/** A token belongs to a link, not to a room, so that the watch link in a second tab is a spectator of its own. */
function tokenFor({ id, key }: Pick<RoomLink, 'id' | 'key'>): string | null {
  return recall<string | null>(`seat.${id}.${key}`, null)
}

/** Returns whether the browser did keep it. */
function keepToken(link: RoomLink, token: string): boolean {
  remember(`seat.${link.id}.${link.key}`, token)
  return tokenFor(link) === token
}
