/** In millimetres, the room for the title on the title page. */
export const TITLE_SPACE = { width: 166, height: 64 }
const LINE_SPACING = 1.35
const LARGEST_SIZE = 19
/** A word that is too wide at this size is broken, as must be done in scripts that have no spaces. */
const SMALLEST_WHOLE_WORD = 8

/** A character with its marks, and whatever is joined to it. No line or font may change inside one. */
const CLUSTER =
  /\p{Regional_Indicator}{2}|.(?:[\u200d\u094d\u09cd\u17d2\u1039]+\P{Z}|[\p{M}\p{Cf}\p{Emoji_Modifier}])*/gsu
/** A line may break after spaces, and between the characters of Chinese and Japanese. */
const WORD =
  /\p{Ps}*(?:[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}][\p{M}\p{Pe}\p{Po}\p{Lm}]*|[^ \p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+) *| +/gu

/** A line is the title's characters from `start` up to `end`. */
export interface TitleLine {
  readonly start: number
  readonly end: number
}

export function clustersOf(text: string): string[] {
  return text.match(CLUSTER) ?? []
}

/** Whether the character leaves no ink, so that a font need not have it. */
export function isInvisible(character: string): boolean {
  return /[ \p{Default_Ignorable_Code_Point}]/u.test(character)
}

/** Breaks a title into lines, at the largest size at which it fits. `widthOf` measures a line at a size of 1. */
export function fitTitle(title: string, widthOf: (line: TitleLine) => number): { size: number; lines: TitleLine[] } {
  const trimmed = (start: number, end: number): TitleLine => ({
    start,
    end: start + title.slice(start, end).trimEnd().length,
  })
  const breaks = [...title.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const isTooWide = widthOf(trimmed(index, index + word.length)) * SMALLEST_WHOLE_WORD > TITLE_SPACE.width
    let end = index
    return (isTooWide ? clustersOf(word) : [word]).map((piece) => (end += piece.length))
  })
  for (let size = LARGEST_SIZE; ; size *= 0.92) {
    const fits = (line: TitleLine): boolean => widthOf(line) * size <= TITLE_SPACE.width
    const lines: TitleLine[] = []
    let [start, end] = [0, 0]
    for (const next of breaks) {
      if (end > start && !fits(trimmed(start, next))) {
        lines.push(trimmed(start, end))
        start = end
      }
      end = next
    }
    lines.push(trimmed(start, end))
    if (lines.length * size * LINE_SPACING <= TITLE_SPACE.height && lines.every(fits)) return { size, lines }
  }
}

/** How far down the title's space a line stands. The last line is at the foot, with room for its descenders. */
export function baselineOf(line: number, lineCount: number, size: number): number {
  return TITLE_SPACE.height - size * (0.4 + (lineCount - 1 - line) * LINE_SPACING)
}
