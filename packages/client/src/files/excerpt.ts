const LINES_BEFORE = 3
const MOST_LINES = 60
const MOST_COLUMNS = 240

export interface Excerpt {
  readonly lines: readonly { readonly number: number; readonly text: string }[]
  /** Whether the file goes on, below or to the right. */
  readonly isCut: boolean
}

/** The beginning of a text, or else the part around one line. A symbol that cannot be seen becomes `▯`. */
export function excerptOf(text: string, around = 1): Excerpt {
  const first = Math.max(1, around - LINES_BEFORE)
  const rest = text
    .trimEnd()
    .split(/\r\n|\r|\n/, first + MOST_LINES)
    .slice(first - 1)
  const lines = rest.slice(0, MOST_LINES).map((line, index) => ({
    number: first + index,
    text: line.slice(0, MOST_COLUMNS).replace(/(?!\t)[\p{C}\p{Zl}\p{Zp}]/gu, '▯'),
  }))
  return { lines, isCut: rest.length > MOST_LINES || rest.some((line) => line.length > MOST_COLUMNS) }
}
