import type { RoomEvent } from '@mazemates/protocol/events'
import type { Seat } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '@mazemates/sdk/room'
import { recall, remember } from '../ui/storage.ts'
import { isolate } from '../ui/words.ts'
import { say } from './message.ts'
import type { Session } from './session.ts'

/** Shows a message for each event that concerns the whole room, whichever tab is open. */
export function announce({ room, tab }: Session): void {
  let { role } = room.me
  let { playback } = room.watch
  say(greeting(room))
  room.on('event', (event) => {
    const sentence = describeEvent(event)
    if (sentence) say(sentence)
    if (event.type === 'seat-changed' && event.seat === room.me.id && event.changes.namedByHost) {
      say(`The host has named you ${isolate(room.me.name)}.`)
    }
    // In a lesson, Ready is not announced: a pupil could use it to put any name on the teacher's projector.
    if (room.state.settings.onlyHostLeads) return
    const eager = event.type === 'ready-changed' && event.ready && findSeat(room.state, event.seat)
    if (eager && tab.peek() !== 'race') say(`${isolate(eager.name)} is ready to race. Open Race to join in.`)
  })
  room.on('change', () => {
    if (room.me.role !== role) say(describeRole(room.me))
    role = room.me.role
    // A playback that was ended by a race needs no message, since the race is on screen.
    if (playback && room.watch.ending && !liveRound(room.state)) say(room.watch.ending, 'warning')
    playback = room.watch.playback
  })
}

function greeting({ id, me }: Room): string {
  // A copy looks just like its original, so the greeting says that it is a copy.
  if (recall('copy', '') === id) {
    remember('copy', null)
    return 'This is your own copy, and you are the host.'
  }
  const endings = { host: ', the host.', player: '.', spectator: ', and you are watching.' }
  return `You are ${isolate(me.name)}${endings[me.role]}`
}

function describeRole({ role, standIn }: Seat): string {
  if (standIn) return 'The host has left, so you are the host until they are back.'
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
