import { counted } from '@mazemates/model/words'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Seat } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { effect } from '@preact/signals'
import { recall, remember } from '../ui/storage.ts'
import { isolate } from '../ui/words.ts'
import { HOST_IS_AWAY, STANDING_IN, waitsForHost } from './absent-host.ts'
import { offersHostLink } from './host-link-offer.ts'
import { message, say, sayForNow } from './message.ts'
import type { Session } from './session.ts'

/** A host who is missing for less than this may be only reloading, which is not worth a message. */
const RELOAD_MS = 3000

/** Shows a message for each event that concerns the whole room, whichever tab is open. */
export function announce(session: Session): void {
  const { room, tab } = session
  let before = room.me
  let { playback } = room.watch
  say(greeting(session))
  announceAbsentHost(session)
  dropOutdatedNames(room)
  room.on('event', (event) => {
    const sentence = describeEvent(event)
    if (sentence) say(sentence)
    if (event.type === 'seat-changed' && event.seat === room.me.id && event.changes.namedByHost) {
      say(`The host has named you ${isolate(room.me.name)}.`)
    }
    if (event.type === 'settings-changed' && event.changes.names && room.me.name !== before.name) {
      say(`The host has changed which names are allowed, so you are now ${isolate(room.me.name)}.`)
    }
    // In a lesson, Ready is not announced: a pupil could use it to put any name on the teacher's projector.
    if (room.state.settings.onlyHostLeads) return
    const eager = event.type === 'ready-changed' && event.ready && findSeat(room.state, event.seat)
    if (eager && tab.peek() !== 'race') say(`${isolate(eager.name)} is ready to race. Open Race to join in.`)
  })
  room.on('change', () => {
    if (room.me.role !== before.role || room.me.standIn !== before.standIn) say(describeRole(room.me, before))
    before = room.me
    // A playback that was ended by a race or a slide needs no message, since that is on screen.
    const isReplaced = liveRound(room.state) || room.match.isOn || room.lesson.slide
    if (playback && room.watch.ending && !isReplaced) say(room.watch.ending, 'warning')
    playback = room.watch.playback
  })
}

/** A rude name must not stay in the message line once the host has dealt with it. */
function dropOutdatedNames(room: Room): void {
  let { seats } = room.state
  function check(): void {
    if (seats === room.state.seats) return
    const outdated = seats.filter(({ id, name }) => findSeat(room.state, id)?.name !== name)
    if (outdated.some(({ name }) => message.peek().text.includes(name))) say('')
    seats = room.state.seats
  }
  // Events come first, and a message about one may hold the new name.
  room.on('event', check)
  room.on('change', check)
}

function announceAbsentHost(session: Session): void {
  // An open exercise needs no host, and a pupil who made a copy would leave it behind.
  const isLeaderless = session.select(
    ({ state }) => waitsForHost(state) && !state.exercises.some(({ isOpen }) => isOpen),
  )
  effect(() => {
    if (!isLeaderless.value) return undefined
    let unsay: (() => void) | undefined
    const timer = setTimeout(() => {
      unsay = sayForNow(HOST_IS_AWAY, 'warning')
    }, RELOAD_MS)
    return (): void => {
      clearTimeout(timer)
      unsay?.()
    }
  })
}

function greeting(session: Session): string {
  const { id, me } = session.room
  if (me.standIn) return STANDING_IN
  // A copy looks just like its original, so the greeting says that it is a copy.
  if (recall('copy', '') === id) {
    remember('copy', null)
    const lacking = recall('copy-lacks', 0)
    const note = lacking > 0 ? ` Its History lacks ${counted(lacking, 'named version')}, too big or damaged.` : ''
    return `This is your own copy, and you are the host.${note}`
  }
  const endings = { host: ', the host.', player: '.', spectator: ', and you are watching.' }
  const offer = offersHostLink(session) ? ' To keep this room, choose Save host link in the room menu.' : ''
  return `You are ${isolate(me.name)}${endings[me.role]}${offer}`
}

function describeRole({ role, standIn }: Seat, before: Seat): string {
  if (standIn) return STANDING_IN
  if (before.standIn && role === 'player') return 'You are no longer standing in for the host.'
  return `You are now ${role === 'host' ? 'the' : 'a'} ${role}.`
}

function describeEvent(event: RoomEvent): string | null {
  if (event.type === 'race-called-off') return event.message
  if (event.type !== 'settings-changed') return null
  const { locked, onlyHostLeads } = event.changes
  if (locked !== undefined) return locked ? 'The room is locked: nobody new gets in.' : 'The room is open again.'
  if (onlyHostLeads === undefined) return null
  return `${onlyHostLeads ? 'Only the host' : 'Every player'} can now edit, solve and start races.`
}
