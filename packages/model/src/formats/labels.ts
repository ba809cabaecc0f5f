/** Lines that our text and CSV exports put above the rows, and that the importer recognises. */
export const TITLE_LABEL = 'Title: '
export const NO_ENDS_LABEL = 'No start or goal'
export const WALL_LABEL = '1 = wall'

const MAX_TITLE_LENGTH = 200

/** Makes a title one line, without the characters that a terminal acts on or that XML forbids. */
export function tidyTitle(title: string): string {
  return title
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]+/gu, ' ')
    .trim()
}

export const JSON_FORMAT = 'mazemates'
export const JSON_VERSION = 1

/** The keyword of the text chunk in our PNGs. It holds JSON: the maze's `width` and `height` in cells, and `title`. */
export const PNG_KEYWORD = 'Mazemates'
