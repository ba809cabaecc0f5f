import type { Role } from '@mazemates/protocol/people/seat'
import { recall, remember } from '../ui/storage.ts'

const KEPT = 30

export interface RecentRoom {
  readonly id: string
  readonly key: string
  readonly title: string
  readonly role: Role
  readonly visitedAt: number
}

/** Latest first. */
export function recentRooms(): RecentRoom[] {
  return recall('rooms', [])
}

export function rememberRoom(room: RecentRoom): void {
  remember('rooms', [room, ...roomsExcept(room.id)].slice(0, KEPT))
}

export function forgetRoom(id: string): void {
  remember('rooms', roomsExcept(id))
}

function roomsExcept(id: string): RecentRoom[] {
  return recentRooms().filter((room) => room.id !== id)
}
