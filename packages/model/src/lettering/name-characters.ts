const MOST_NAMED = 3

/** Names the first few of these characters, for a sentence that says that no font has them. */
export function nameCharacters(characters: readonly string[]): string {
  const different = [...new Set(characters)]
  const more = different.length > MOST_NAMED ? ` and ${different.length - MOST_NAMED} more` : ''
  return `${different.slice(0, MOST_NAMED).map(nameCharacter).join(', ')}${more}`
}

/** Its number is given too, since the reader's screen may not show it either. */
function nameCharacter(character: string): string {
  const number = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
  return /^[\p{Cc}\p{Cf}]/u.test(character) ? number : `"${character}" (${number})`
}
