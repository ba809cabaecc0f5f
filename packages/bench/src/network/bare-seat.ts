import { randomUUID } from 'node:crypto'
import type { Direction } from '@mazemates/model/direction'
import { FEATURES, PARTS_FEATURE } from '@mazemates/protocol/features'
import { parseLink, type RoomLink } from '@mazemates/protocol/links'
import { PROTOCOL_VERSION } from '@mazemates/protocol/messages'
import type { Round } from '@mazemates/protocol/race/state'
import type { Room } from '@mazemates/sdk/room'
import { connectBare, type Emit } from './bare-socket.ts'

/** A player who sends what the SDK would, and is sent the same, but reads none of it. */
export interface BareSeat {
  readonly id: number
  readonly emit: Emit
  /** `dueAt` is on the clock of `performance.now`. */
  move(direction: Direction, dueAt: number): undefined
}

/** Joins the room that `watcher` is in, and learns from it whatever it needs to know. Call it for one seat at a time. */
export async function joinBare(link: string, watcher: Room): Promise<BareSeat> {
  const { base, id: room, key } = parseLink(link) as RoomLink
  const secrets = { token: randomUUID(), client: randomUUID() }
  const place = watcher.state.seats.length
  const features = [...FEATURES, PARTS_FEATURE]
  const emit = await connectBare(new URL(base).origin, { protocol: PROTOCOL_VERSION, room, key, features, ...secrets })
  await watcher.until(() => watcher.state.seats[place]?.presence === 'here')
  let n = 0
  return {
    id: watcher.state.seats[place].id,
    emit,
    move(move, dueAt): undefined {
      const { maze, startsAt } = watcher.race.round as Round
      // The server is on this machine, so the two clocks agree.
      emit('move', { move, mazeId: maze.id, n: ++n, time: Math.floor(performance.timeOrigin + dueAt - startsAt) })
    },
  }
}
