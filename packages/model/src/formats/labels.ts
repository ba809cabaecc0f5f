/** Lines that our text and CSV exports put above the rows, and that the importer recognises. */
export const TITLE_LABEL = 'Title: '
export const NO_ENDS_LABEL = 'No start or goal'
export const GOAL_ON_START_LABEL = 'Goal on the start'
export const WALL_LABEL = '1 = wall'
export const COSTS_LABEL = 'Digits are costs'
export const OPEN_FIELD_LABEL = 'Open field'
/** Each is followed by the cost that the end's letter hides. */
export const END_COST_LABELS = { start: 'Start costs', goal: 'Goal costs' }

export const MAX_TITLE_LENGTH = 200

/** Makes text one line, without the characters that a terminal acts on or that XML forbids. */
export function tidyLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]+/gu, ' ').trim()
}

export function tidyTitle(title: string): string {
  return tidyLine(title.slice(0, MAX_TITLE_LENGTH))
}

export const JSON_FORMAT = 'mazemates'
export const PLAIN_JSON_VERSION = 1
/** Only for terrain or an open field, which a reader of version 1 would drop. */
export const TERRAIN_JSON_VERSION = 2

/**
 * The keyword of the text chunk in our PNGs. It holds JSON: the maze's `width` and `height` in cells, and `title`.
 * With terrain it also has `endCosts`, and `open` for an open field. `goalOnStart` is set where the start hides the goal.
 */
export const PNG_KEYWORD = 'Mazemates'
