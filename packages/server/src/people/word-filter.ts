import { INVISIBLE } from '@mazemates/protocol/people/seat'
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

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
export function keyOf(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
}

export function isRude(text: string): boolean {
  return RUDE_WORDS.hasMatch(keyOf(text))
}
