/** The page that opens a link, under the address where the game is served. */
export const MAZE_PAGE = 'maze'

/** The most characters after the #. */
export const MAX_CODE_LENGTH = 8000

/** A link's path up to its code. Some sites add a query on the way, or escape the #. */
const BEFORE_CODE = /\/maze\/?(?:\?[^\s#]{0,500})?(?:#|%23)/i
/** What mail and chat programs put into a long line: breaks, quote marks and invisible characters. */
const WRAPPING = /[\s>\p{Cf}]|%20|%0A|%0D|%3E/giu

export function mazeAddress(base: string, code: string): string {
  return `${base}${MAZE_PAGE}#${code}`
}

/** The letters and digits after the # of the text's first maze link, whole or not. Null if the text has no such link. */
export function findMazeCode(text: string): string | null {
  const found = BEFORE_CODE.exec(text)
  if (!found) return null
  const start = found.index + found[0].length
  const unwrapped = text.slice(start, start + 2 * MAX_CODE_LENGTH).replace(WRAPPING, '')
  return unwrapped.split(/[^\dA-Za-z]/, 1)[0]
}
