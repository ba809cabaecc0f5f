import type { Room } from '@mazemates/sdk/room'
import { recall, remember } from '../ui/storage.ts'

/** Whether this browser made the room with Teach, or has given a lesson in it. Only then are lessons put forward. */
export function isTeachingRoom({ id }: Room): boolean {
  return recall(`teaches.${id}`, false)
}

export function markTeachingRoom({ id }: Room): void {
  remember(`teaches.${id}`, true)
}
