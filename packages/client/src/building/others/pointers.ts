import { SEAT_COLORS } from '@mazemates/protocol/people/seat'
import type { Pointer } from '@mazemates/sdk/building/pointers'
import type { Room } from '@mazemates/sdk/room'
import type { BoardTrail } from '../../board/scene.ts'
import { colorOfBrush } from '../drawing/brush-color.ts'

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

/** The stroke that someone is drawing, with a thin line of their colour along it until it is saved. */
export function strokeOf({ stroke, color }: NamedPointer): BoardTrail[] {
  if (!stroke) return []
  return [
    { cells: stroke.cells, color: colorOfBrush(stroke), width: 1 },
    { cells: stroke.cells, color, width: 0.3 },
  ]
}

/** The seat whose view this seat sees: itself, or the head of its chain of followers. Null if the chain is a ring. */
export function viewOwnerOf(seat: number, pointers: ReadonlyMap<number, Pick<Pointer, 'follows'>>): number | null {
  const passed = new Set<number>()
  for (let at = seat; !passed.has(at); ) {
    passed.add(at)
    const next = pointers.get(at)?.follows ?? null
    if (next === null) return at
    at = next
  }
  return null
}
