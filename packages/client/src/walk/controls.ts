import { CornerUpRight, Move, Pointer } from 'lucide-preact'
import type { MenuItem } from '../ui/menu.tsx'
import { remembered } from '../ui/storage.ts'

/** `turning` is the labs' Left, Forward and Right. `swipe` hides the pad, which leaves more space for the maze. */
const CONTROLS = [
  { choice: 'compass', label: 'Arrows', icon: Move },
  { choice: 'turning', label: 'Left, Forward, Right', icon: CornerUpRight },
  { choice: 'swipe', label: 'No buttons', icon: Pointer },
] as const

export type Controls = (typeof CONTROLS)[number]['choice']

export const controls = remembered<Controls>('controls', 'compass')

export function controlsMenu(): MenuItem[] {
  return CONTROLS.map(({ choice, ...look }) => ({
    ...look,
    hint: controls.value === choice ? 'in use' : undefined,
    onSelect(): void {
      controls.value = choice
    },
  }))
}
