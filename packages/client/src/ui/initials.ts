const segmenter = new Intl.Segmenter()

function characters(word: string): string[] {
  return Array.from(segmenter.segment(word), ({ segment }) => segment)
}

/** Two letters that stand for a name, or the emoji that it begins with. */
export function initials(name: string): string {
  const words = name.split(' ').map(characters)
  const [first = '', second = ''] = words.length > 1 ? [words[0][0], words[words.length - 1][0]] : words[0]
  const isEmoji = (character: string): boolean => /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(character)
  return (isEmoji(first) || isEmoji(second) ? first : first + second).toUpperCase()
}
