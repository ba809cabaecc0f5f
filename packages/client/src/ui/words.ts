import type { Role } from '@mazemates/protocol/people/seat'
import { Crown, Eye, Gamepad2, type LucideIcon } from 'lucide-preact'

/** For sorting by name, with "Pupil 2" before "Pupil 10". */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, undefined, { numeric: true })
}

export const ROLE_LABELS: Record<Role, { readonly label: string; readonly icon: LucideIcon }> = {
  host: { label: 'Host', icon: Crown },
  player: { label: 'Player', icon: Gamepad2 },
  spectator: { label: 'Spectator', icon: Eye },
}

export function titleOf({ title }: { title: string }): string {
  return title || 'Untitled room'
}

/** Wraps a name in Unicode isolates, so that a right-to-left name does not reorder the sentence around it. */
export function isolate(name: string): string {
  return /^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`
}

export function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1)
}

/** A line must not break inside a cell's name, such as (0, 1). */
export function keepCellsWhole(text: string): string {
  return text.replace(/(\(\d+,) (?=\d+\))/g, '$1\u00a0')
}
