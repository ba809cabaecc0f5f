import { Random } from '@mazemates/model/random'
import { SEAT_COLORS, type Seat } from '@mazemates/protocol/people/seat'

const ANIMALS =
  `Otter Fox Wren Hare Badger Lynx Heron Newt Panda Koala Gecko Lemur Moose Finch Bison Seal Robin Tapir Yak
  Zebra Puffin Raven Stoat Camel Dingo Egret Ferret Gibbon Hippo Ibis Jaguar Kiwi Llama Marmot Narwhal Ocelot Penguin
  Quail Rabbit Swift Tiger Urchin Vole Walrus Alpaca Beaver Cheetah Dolphin Elk Falcon Gazelle Impala Lark Magpie Owl
  Parrot Salmon Toucan Wombat Crane`.split(/\s+/)

/** An animal that nobody in the room is called, numbered once they are all taken. */
export function freeName(seats: readonly Seat[], seed: number, suffix: string = ''): string {
  const taken = new Set(seats.map(({ name }) => name))
  for (let lap = 1; ; lap++) {
    const names = ANIMALS.map((animal) => `${animal}${suffix}${lap === 1 ? '' : ` ${lap}`}`)
    const free = names.filter((name) => !taken.has(name))
    if (free.length > 0) return new Random(seed).pick(free)
  }
}

/** The colour that the fewest of those present have. */
export function freeColor(seats: readonly Seat[]): number {
  const users = SEAT_COLORS.map(() => 0)
  for (const seat of seats) if (seat.presence !== 'gone') users[seat.color]++
  return users.indexOf(Math.min(...users))
}
