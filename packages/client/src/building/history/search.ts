import type { Version } from '@mazemates/protocol/building/version'

/** A version, with the present name of the person who caused it to be kept. Empty if that is not known. */
export interface Entry extends Version {
  readonly person: string
}

export type Kind = 'named' | 'automatic' | 'unsent'

/** A part that is empty lets every version through. */
export interface Search {
  readonly words: string
  readonly person: string
  readonly kind: Kind | ''
  /** As `dayOf` gives it. */
  readonly day: string
}

export const NO_SEARCH: Search = { words: '', person: '', kind: '', day: '' }

export function kindOf({ kind }: Pick<Version, 'kind'>): Kind {
  return kind === 'drawn' || kind === 'generated' ? 'automatic' : kind
}

/** The day on this device's calendar. */
export function dayOf({ savedAt }: Pick<Version, 'savedAt'>): string {
  return new Date(savedAt).toDateString()
}

/** Without case or accents, and with the plain apostrophe where a phone types a curly one. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase()
}

/** Each word must be somewhere in the version's name, its person's name or its size, as in "31x21". */
export function findVersions(entries: readonly Entry[], { words, person, kind, day }: Search): Entry[] {
  const wanted = fold(words).replaceAll('×', 'x').split(/\s+/)
  return entries.filter((entry) => {
    if ((person && entry.person !== person) || (kind && kindOf(entry) !== kind)) return false
    if (day && dayOf(entry) !== day) return false
    const text = fold(`${entry.label} ${entry.person} ${entry.width}x${entry.height}`)
    return wanted.every((word) => text.includes(word))
  })
}

/** Keeps the order of the days, and within each. */
export function groupByDay(entries: readonly Entry[]): [day: string, entries: Entry[]][] {
  return [...new Set(entries.map(dayOf))].map((day) => [day, entries.filter((entry) => dayOf(entry) === day)])
}

/** "Today", "Yesterday", or the date, which has its year only if that is not this one. */
export function nameDay(day: string, now: Date, locale?: string): string {
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1)
  if (day === now.toDateString()) return 'Today'
  if (day === yesterday.toDateString()) return 'Yesterday'
  const date = new Date(day)
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  return date.toLocaleDateString(locale, { weekday: 'short', day: 'numeric', month: 'short', year })
}
