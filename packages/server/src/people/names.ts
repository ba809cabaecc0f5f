import { Random } from '@mazemates/model/random'
import { LIMITS } from '@mazemates/protocol/limits'
import { cleanText, INVISIBLE, type NameRule, SEAT_COLORS, type Seat } from '@mazemates/protocol/people/seat'
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'
import type { RoomFacts } from '../room/command.ts'

const ANIMALS =
  `Otter Fox Wren Hare Badger Lynx Heron Newt Panda Koala Gecko Lemur Moose Finch Bison Seal Robin Tapir Yak
  Zebra Puffin Raven Stoat Camel Dingo Egret Ferret Gibbon Hippo Ibis Jaguar Kiwi Llama Marmot Narwhal Ocelot Penguin
  Quail Rabbit Swift Tiger Urchin Vole Walrus Alpaca Beaver Cheetah Dolphin Elk Falcon Gazelle Impala Lark Magpie Owl
  Parrot Salmon Toucan Wombat Crane`.split(/\s+/)

/** Real names, or parts of them, in which the library finds a rude word. */
const REAL_NAMES =
  `anush anusu annal anali analu kanal harshit shital akshit ikshit nishit fukud fukush dickson dickinson dickerson
  cummin cumali pornchai siriporn semenya fagan fager rapeepan`.split(/\s+/)

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build()
const RUDE_WORDS = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...REAL_NAMES],
  ...englishRecommendedTransformers,
})

/** Names that look the same on a screen have the same key. */
function keyOf(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
}

export function isAllowed(name: string, rule: NameRule): boolean {
  if (rule === 'animals') return ANIMALS.includes(name)
  return rule === 'any' || !RUDE_WORDS.hasMatch(keyOf(name))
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

/** An animal that none of the others is called, numbered once they are all taken. */
export function freeName(others: readonly Pick<Seat, 'name'>[], seed: number, suffix: string = ''): string {
  const taken = new Set(others.map(({ name }) => keyOf(name)))
  const names = ANIMALS.map((animal) => animal + suffix)
  const free = names.filter((name) => !taken.has(keyOf(name)))
  return uniqueName(new Random(seed).pick(free.length > 0 ? free : names), others)
}

/** Nobody is kept out for their name: one that the room's rule forbids is replaced by an animal's. */
export function nameForNewSeat(
  { state, newSeed }: RoomFacts,
  seat: Pick<Seat, 'role' | 'bot'>,
  wanted?: string,
): string {
  const { seats, settings } = state
  if (wanted && (seat.role === 'host' || isAllowed(wanted, settings.names))) return uniqueName(wanted, seats)
  return freeName(seats, newSeed(), seat.bot ? ' Bot' : '')
}

/** The colour that the fewest of those present have. */
export function freeColor(seats: readonly Seat[]): number {
  const users = SEAT_COLORS.map(() => 0)
  for (const seat of seats) if (seat.presence !== 'gone') users[seat.color]++
  return users.indexOf(Math.min(...users))
}
