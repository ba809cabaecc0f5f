import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { checkMessage } from '@mazemates/protocol/check-message'
import { handshakeSchema } from '@mazemates/protocol/message-schemas'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import { refusalFor } from '../errors.ts'
import { Inbox } from './inbox.ts'
import type { Room } from './room.ts'
import type { Rooms } from './rooms.ts'
import type { Connection } from './services.ts'

const ROOM_ID = /^[\w-]{1,40}$/

export async function findRoom(rooms: Rooms, id: string): Promise<Answer<{ room: Room }>> {
  const room = ROOM_ID.test(id) ? await rooms.open(id) : null
  if (!room) return refuse('no-room', 'There is no room at this link. It may be mistyped, or the room has expired.')

  // Another server may have had the room since the last check. If the store is down, people may still play.
  const { store } = rooms.services
  if (store.isUp) await store.check([room.lease]).catch(() => {})
  return { ok: true, room }
}

async function enter(rooms: Rooms, connection: Connection, auth: Record<string, unknown>): Promise<Inbox | Refusal> {
  if (auth.protocol !== PROTOCOL_VERSION) return refuse('upgraded', 'The game has been upgraded. Reload to go on.')
  const checked = checkMessage(handshakeSchema, auth)
  if (!checked.ok) return checked
  const handshake = checked.data
  const found = await findRoom(rooms, handshake.room)
  if (!found.ok) return found
  const { room } = found
  const entered = await room.enter(connection, handshake)
  return entered.ok ? new Inbox(room, connection, entered.seat, handshake) : entered
}

/** Seats a new connection and sends it the room, or closes it and returns null. */
export async function join(rooms: Rooms, connection: Connection, auth: Record<string, unknown>): Promise<Inbox | null> {
  const room = typeof auth.room === 'string' && ROOM_ID.test(auth.room) ? auth.room : undefined
  const entered = await enter(rooms, connection, auth).catch((error) =>
    refusalFor(error, rooms.services.log.child({ room })),
  )
  if (entered instanceof Inbox) return entered
  const isTemporary = entered.code === 'not-saved' || entered.code === 'busy'
  connection.close(isTemporary ? undefined : entered)
  return null
}
