export const LINK_KINDS = ['host', 'play', 'watch'] as const
export type LinkKind = (typeof LINK_KINDS)[number]
export type Keys = Record<LinkKind, string>

export const CODE_LENGTH = 6
/** No vowels, so that it spells no word, and nothing that looks like another character. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRTVWX'

export interface RoomLink {
  /** Where the game is served, ending in a slash. */
  readonly base: string
  readonly id: string
  readonly key: string
}

export function formatLink({ base, id, key }: RoomLink): string {
  return `${base}r/${id}#${key}`
}

export function parseLink(link: string): RoomLink | null {
  const match = /^(https?:\/\/[^?#\s]+\/)r\/([\w-]+)\/?(?:\?[^#]*)?(?:#(.*))?$/.exec(link.trim())
  if (!match) return null
  try {
    new URL(match[1])
  } catch {
    return null
  }
  return { base: match[1], id: match[2], key: match[3] ?? '' }
}

/**
 * The first link in pasted text, which may have words or punctuation around it. One that has lost its beginning, as
 * in an address bar, gets `protocol`, such as "https:".
 */
export function findLink(pasted: string, protocol: string): RoomLink | null {
  for (const word of pasted.split(/[\s<>()"'“”]+/)) {
    const [, scheme = protocol, rest] = /^(?:(https?:)?\/\/)?(.*?)[.,;!?]?$/i.exec(word) as RegExpExecArray
    const link = parseLink(`${scheme.toLowerCase()}//${rest}`)
    if (link) return link
  }
  return null
}

/** A code as it is stored, from one as it was typed. */
export function normalizeCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '')
}
