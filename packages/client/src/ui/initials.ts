import type { Seat } from '@mazemates/protocol/people/seat'

type Named = Pick<Seat, 'id' | 'name'>

const segmenter = new Intl.Segmenter()
const known = new WeakMap<readonly Named[], ReadonlyMap<number, string>>()

function characters(word: string): string[] {
  return Array.from(segmenter.segment(word), ({ segment }) => segment)
}

function isEmoji(character: string): boolean {
  return /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(character)
}

/** Two letters that stand for a name, or the emoji that it begins with. */
export function initials(name: string): string {
  const words = name.replace(/[()]/g, '').split(' ').map(characters)
  const [first = '', second = ''] = words.length > 1 ? [words[0][0], words[words.length - 1][0]] : words[0]
  return (isEmoji(first) || isEmoji(second) ? first : first + second).toUpperCase()
}

/** Initials by seat, no two alike. Earlier seats choose first, so a newcomer changes nobody's. */
export function uniqueInitials(seats: readonly Named[]): ReadonlyMap<number, string> {
  const cached = known.get(seats)
  if (cached) return cached
  const taken = new Set<string>()
  const bySeat = new Map<number, string>()
  for (const { id, name } of seats) {
    const free = freeInitials(name, taken)
    taken.add(free)
    bySeat.set(id, free)
  }
  known.set(seats, bySeat)
  return bySeat
}

/** The first that is free of: the usual initials, the first letter with a later letter or a digit, and a number. */
function freeInitials(name: string, taken: ReadonlySet<string>): string {
  const [first = '', ...others] = characters(name.toUpperCase()).filter((letter) => /[\p{L}\p{N}]/u.test(letter))
  const candidates = [initials(name), ...[...others, ...'23456789'].map((second) => first + second)]
  let free = candidates.find((candidate) => !taken.has(candidate))
  for (let number = 1; !free; number++) if (!taken.has(`${number}`)) free = `${number}`
  return free
}
