import { formatLink, type RoomLink } from '@mazemates/protocol/links'
import type { Role } from '@mazemates/protocol/people/seat'
import { joinRoom } from '@mazemates/sdk/join-room'
import { effect } from '@preact/signals'
import { nanoid } from 'nanoid'
import { followExercises } from '../exercises/follow-exercises.ts'
import { forgetRoom, recentRooms, rememberRoom } from '../home/recent-rooms.ts'
import { recall, remember, rememberInTab } from '../ui/storage.ts'
import { titleOf } from '../ui/words.ts'
import { announce } from './announce.ts'
import { followActivity } from './follow-activity.ts'
import { rememberedProfile } from './profile.ts'
import { Session } from './session.ts'
import { showProgress } from './transfer.ts'

/** Joins the room, in this browser's earlier seat if it has one. It retries, and rejects only with a `JoinError`. */
export async function visit(link: RoomLink): Promise<Session> {
  const token: string = history.state?.token ?? tokenFor(link) ?? nanoid()
  // The token is saved before joining, so that a reload at any moment finds the same seat.
  saveToken(link, token)
  rememberInTab({ token })
  const person = personIn(link.id)
  const options = {
    ...rememberedProfile(),
    token,
    person,
    timeoutMs: Number.POSITIVE_INFINITY,
    onProgress: showProgress,
  }
  const room = await joinRoom(formatLink(link), options)
  const session = new Session(room)
  followActivity(session)
  followExercises(session)
  announce(session)

  const stopRecording = effect(() => recordVisit(session, link))
  room.on('closed', ({ code }) => {
    stopRecording()
    if (code === 'deleted') forgetRoom(link.id)
  })
  document.addEventListener('visibilitychange', () => room.checkClock())
  addEventListener('beforeunload', (event) => {
    if (room.status === 'reconnecting' && room.pending > 0) event.preventDefault()
  })
  return session
}

/** Updates the address bar, the page's title and the list of recent rooms, as links and roles change. */
function recordVisit({ room, invitation, title, me }: Session, arrival: RoomLink): void {
  const { play, watch } = invitation.value.keys
  // People copy and project the address bar, so it hides the host link. The saved token restores the host's seat.
  const shared = { ...arrival, key: play ?? watch }
  const link = saveToken(shared, room.token) ? shared : arrival
  history.replaceState(history.state, '', formatLink(link))
  document.title = `${titleOf({ title: title.value })} · Mazemates`

  // Opening the watch link must not replace a recent room's entry that leads to a host's or player's seat.
  const known = recentRooms().find(({ id }) => id === room.id)
  const hasOtherSeat = known && me.value.role === 'spectator' && tokenFor(known) !== room.token
  const ownRole: Role = me.value.standIn ? 'player' : me.value.role
  const { key, role } = hasOtherSeat ? known : { key: link.key, role: ownRole }
  rememberRoom({ id: room.id, key, role, title: title.value, visitedAt: Date.now() })
}

/** Tokens are saved by link, not by room, so that the watch link in a second tab gets a separate spectator's seat. */
function tokenFor({ id, key }: Pick<RoomLink, 'id' | 'key'>): string | null {
  return recall<string | null>(`seat.${id}.${key}`, null)
}

/** The secret that makes this browser one person in the room, whichever link it opens. */
function personIn(id: string): string {
  // A page of release 1.0.0 kept only tokens, so the token of its last visit becomes the person.
  const lastVisit = recentRooms().find((room) => room.id === id)
  const person = recall<string | null>(`person.${id}`, null) ?? (lastVisit && tokenFor(lastVisit)) ?? nanoid()
  remember(`person.${id}`, person)
  return person
}

/** Returns false if the browser's storage is blocked or full. */
function saveToken(link: RoomLink, token: string): boolean {
  remember(`seat.${link.id}.${link.key}`, token)
  return tokenFor(link) === token
}
