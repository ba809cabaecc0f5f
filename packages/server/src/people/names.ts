import { Random } from '@mazemates/model/random'
import { LIMITS } from '@mazemates/protocol/limits'
import {
  ANIMALS,
  type Animal,
  animalNamed,
  animalOf,
  DEALT_ANIMALS,
  nameOfAnimal,
} from '@mazemates/protocol/people/animals'
import { cleanText, type NameRule, SEAT_COLORS, type Seat } from '@mazemates/protocol/people/seat'
import type { RoomFacts } from '../room/command.ts'
import { isRude, keyOf } from './word-filter.ts'

/** A newcomer's animal is drawn from this many, so that rooms differ and small ones still get the clearest faces. */
const ANIMALS_IN_A_DRAW = 8

export function isAllowed(name: string, rule: NameRule): boolean {
  if (rule === 'animals') return ANIMALS.map(nameOfAnimal).includes(name)
  return rule === 'any' || !isRude(name)
}

/** The name, with a number after it if one of the others has it already. */
export function uniqueName(name: string, others: readonly Pick<Seat, 'name'>[]): string {
  const taken = new Set(others.map((seat) => keyOf(seat.name)))
  let unique = name
  for (let number = 2; taken.has(keyOf(unique)); number++) {
    const suffix = ` ${number}`
    // Cleaning drops half a character, should the cut fall inside one.
    unique = cleanText(name.slice(0, LIMITS.nameLength - suffix.length)) + suffix
  }
  return unique
}

/** The name of a seat that has chosen none: "Fox", "Fox Bot", or "Fox 2" if another has that. */
export function nameAfter(animal: Animal, { bot }: Pick<Seat, 'bot'>, others: readonly Pick<Seat, 'name'>[]): string {
  return uniqueName(nameOfAnimal(animal) + (bot ? ' Bot' : ''), others)
}

/** The animal that someone is called after, unless it would make them the twin of someone present. */
function namesake(name: string, seats: readonly Seat[]): Animal | undefined {
  const animal = animalNamed(name)
  return seats.some((seat) => seat.presence !== 'gone' && animalOf(seat) === animal) ? undefined : animal
}

/** An animal that the fewest of those present have, by face or by name. Those who have left break a tie. */
function freeAnimal(seats: readonly Seat[], seed: number): Animal {
  const uses = new Map(DEALT_ANIMALS.map((animal) => [animal, 0]))
  for (const seat of seats) {
    const weight = seat.presence === 'gone' ? 1 : seats.length
    for (const animal of new Set([animalOf(seat), animalNamed(seat.name)])) {
      if (animal && uses.has(animal)) uses.set(animal, (uses.get(animal) as number) + weight)
    }
  }
  const fewest = Math.min(...uses.values())
  return new Random(seed).pick(
    DEALT_ANIMALS.filter((animal) => uses.get(animal) === fewest).slice(0, ANIMALS_IN_A_DRAW),
  )
}

/** Nobody is kept out for their name: one that the room's rule forbids is replaced by their animal's. */
export function identityForNewSeat(
  { state: { seats, settings }, newSeed }: RoomFacts,
  seat: Pick<Seat, 'role' | 'bot'>,
  wanted: Partial<Pick<Seat, 'name' | 'animal'>>,
): { name: string; animal: Animal } {
  const name = wanted.name && (seat.role === 'host' || isAllowed(wanted.name, settings.names)) ? wanted.name : ''
  const animal = wanted.animal ?? namesake(name, seats) ?? freeAnimal(seats, newSeed())
  return { name: name ? uniqueName(name, seats) : nameAfter(animal, seat, seats), animal }
}

/** The colour that the fewest of those present have. */
export function freeColor(seats: readonly Seat[]): number {
  const users = SEAT_COLORS.map(() => 0)
  for (const seat of seats) if (seat.presence !== 'gone') users[seat.color]++
  return users.indexOf(Math.min(...users))
}
