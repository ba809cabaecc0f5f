import type { Runner } from '@mazemates/model/alone/runner'
import type { LinkedRun } from '@mazemates/model/formats/link/run-part'
import { LIMITS } from '@mazemates/protocol/limits'
import { ANIMALS, type Animal, nameOfAnimal } from '@mazemates/protocol/people/animals'
import { cleanText } from '@mazemates/protocol/people/seat'
import { signal } from '@preact/signals'
import { rememberedProfile } from '../room/profile.ts'

/** Someone on the board: the player, or the ghost of an earlier run. */
export interface Racer {
  readonly id: 'me' | 'best' | 'friend'
  readonly name: string
  readonly animal: Animal
  /** A place in `SEAT_COLORS`. */
  readonly color: number
  readonly run: Runner
}

export const myAnimal = signal(rememberedProfile().animal ?? 'fox')

export function me(run: Runner): Racer {
  return { id: 'me', name: 'You', animal: myAnimal.peek(), color: 1, run }
}

export function bestGhost(run: Runner): Racer {
  return { id: 'best', name: 'Your best', animal: myAnimal.peek(), color: 11, run }
}

export function friendGhost(linked: LinkedRun, run: Runner): Racer {
  const animal = ANIMALS.find((known) => known === linked.animal) ?? 'panda'
  const name = [...cleanText(linked.name ?? '')].slice(0, LIMITS.nameLength).join('')
  return { id: 'friend', name: name || nameOfAnimal(animal), animal, color: 0, run }
}
