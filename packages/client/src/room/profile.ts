import { ANIMALS, type Animal } from '@mazemates/protocol/people/animals'
import { cleanText, type Seat } from '@mazemates/protocol/people/seat'
import { recall, remember } from '../ui/storage.ts'
import type { Session } from './session.ts'

export type ProfileChanges = Partial<Pick<Seat, 'name' | 'color' | 'animal'>>

/** The name and the animal that this browser chose in an earlier room. */
export function rememberedProfile(): { name?: string; animal?: Animal } {
  return {
    // Release 1.0.0 may have remembered a name that shows nothing, which the server would refuse.
    name: cleanText(String(recall('name', ''))) || undefined,
    animal: ANIMALS.find((animal) => animal === recall<string>('animal', '')),
  }
}

/** Returns whether the room took the change. */
export async function changeProfile(run: Session['run'], changes: ProfileChanges): Promise<boolean> {
  const { ok } = await run('set-profile', changes)
  // The name is remembered for other rooms as typed, with no number. The colour is not: someone there may have it.
  if (ok && changes.name) remember('name', changes.name)
  if (ok && changes.animal) remember('animal', changes.animal)
  return ok
}
