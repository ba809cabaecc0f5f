import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { Pointer } from '@mazemates/sdk/building/pointers'
import type { Room } from '@mazemates/sdk/room'
import type { BoardCursor, BoardTrail, Mark } from '../../board/scene.ts'

export interface NamedPointer extends Pointer {
  readonly id: number
  readonly name: string
  readonly color: string
}

export function pointersOf({ state, pointers }: Room): NamedPointer[] {
  return state.seats.flatMap(({ id, name, color, presence }) => {
    const pointer = pointers.get(id)
    return pointer && presence === 'here' ? { ...pointer, id, name, color: SEAT_COLORS[color] } : []
  })
}

export function cursorOf({ at, id, name, color }: NamedPointer): BoardCursor[] {
  return at ? [{ ...at, id, name, color }] : []
}

/** The path or hedge that they are drawing, with a thread of their colour until it is saved. */
export function strokeOf({ stroke, color }: NamedPointer): BoardTrail[] {
  if (!stroke) return []
  return [
    { cells: stroke.cells, color: stroke.tool === 'clear' ? 'path' : 'hedge', width: 1 },
    { cells: stroke.cells, color, width: 0.3 },
  ]
}

export function areaOf({ area, color }: NamedPointer): Mark[] {
  return area ? [{ ...area, shape: 'box', color }] : []
}
