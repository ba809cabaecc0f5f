import bidiFactory, { type EmbeddingLevels } from 'bidi-js'

export const bidi = bidiFactory()

/** bidi-js takes every character above U+FFFF for a letter that runs from the left, so each is given a stand-in. */
export function embeddingOf(text: string): EmbeddingLevels {
  const standIns = text
    .replace(/[\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu, 'אא')
    .replace(/(?!\p{L})[\u{10000}-\u{10ffff}]/gu, '!!')
  return bidi.getEmbeddingLevels(standIns)
}

export function directionOf(text: string): 'ltr' | 'rtl' {
  return embeddingOf(text).paragraphs[0]?.level === 1 ? 'rtl' : 'ltr'
}

/** In text that runs from the right, a bracket faces the other way. Fonts leave that to us. */
export function mirrorBrackets(text: string): string {
  return [...text].map((character) => bidi.getMirroredCharacter(character) ?? character).join('')
}
