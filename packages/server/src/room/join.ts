import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { handshakeSchema, refuseMalformed } from '@mazemates/protocol/message-schemas'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import type { Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import { admit } from '../people/admission.ts'
import { refusalFor, UNSETTLED } from '../refused.ts'
import { Gate } from './gate.ts'
import type { Rooms } from './rooms.ts'
import type { Link } from './services.ts'

const ROOM_ID = /^[\w-]{1,40}$/

async function enter(rooms: Rooms, link: Link, auth: Record<string, unknown>): Promise<Gate | Refusal> {
  if (auth.protocol !== PROTOCOL_VERSION) return refuse('upgraded', 'The game has been upgraded. Reload to go on.')
  const { data: handshake, error } = handshakeSchema.safeParse(auth)
  if (error) return refuseMalformed(error)
  const room = ROOM_ID.test(handshake.room) ? await rooms.open(handshake.room) : null
  if (!room) return refuse('no-room', 'There is no room at this link. It may be mistyped, or the room has expired.')

  // Another server may have had the room since we last looked. If the store cannot say, people may still play.
  const { store } = rooms.services
  if (store.isUp) await store.check([room.lease]).catch(() => {})

  return room.inTurn(async () => {
    if (room.isClosed) return refuse('busy', 'The room is closing.')
    // They might send again the very command whose fate is unknown.
    if (room.lease.status !== 'held') return UNSETTLED
    const admitted = admit(room, handshake)
    if (!admitted.ok) return admitted
    const { seat } = admitted.result
    await room.commit(admitted)
    room.attendance.arrive(seat)
    room.audience.add(link, findSeat(room.state, seat) as Seat)
    return new Gate(room, link, seat, handshake.client)
  })
}

/** Seats a new connection and sends it the room, or closes it and gives null. */
export async function join(rooms: Rooms, link: Link, auth: Record<string, unknown>): Promise<Gate | null> {
  const room = typeof auth.room === 'string' && ROOM_ID.test(auth.room) ? auth.room : undefined
  const entered = await enter(rooms, link, auth).catch((error) => refusalFor(error, rooms.services.log.child({ room })))
  if (entered instanceof Gate) return entered
  const passing = entered.code === 'not-saved' || entered.code === 'busy'
  link.close(passing ? undefined : entered)
  return null
}
