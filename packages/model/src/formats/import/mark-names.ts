/** Plain names for the symbols and colours of a file. People read them, and type them where a shell would eat a symbol. */

import { channelsOf } from '../tints.ts'

const SYMBOL_NAMES: ReadonlyMap<string, string> = new Map([
  ['', 'empty'],
  [' ', 'space'],
  ['\t', 'tab'],
  ['\u00a0', 'no-break space'],
  ['\u3000', 'wide space'],
  ['#', 'hash'],
  ['.', 'dot'],
  ['-', 'dash'],
  ['_', 'underscore'],
  ['*', 'star'],
  ['+', 'plus'],
  ['=', 'equals'],
  ['|', 'bar'],
  ['/', 'slash'],
  ['\\', 'backslash'],
  ['%', 'percent'],
  ['@', 'at'],
  ['&', 'ampersand'],
  ['$', 'dollar'],
  ['~', 'tilde'],
  ['^', 'caret'],
  ['?', 'question mark'],
  ['!', 'exclamation mark'],
  [',', 'comma'],
  [':', 'colon'],
  [';', 'semicolon'],
  ["'", 'apostrophe'],
  ['"', 'quote'],
  ['`', 'backtick'],
  ['<', 'less than'],
  ['>', 'greater than'],
  ['█', 'block'],
])

/** Each name, with the hue in degrees at which it ends. */
const HUES = [
  [15, 'red'],
  [42, 'orange'],
  [70, 'yellow'],
  [165, 'green'],
  [195, 'cyan'],
  [255, 'blue'],
  [310, 'purple'],
  [345, 'pink'],
  [360, 'red'],
] as const
/** Each name, with the lightness from 0 to 255 at which it ends. */
const GREYS = [
  [48, 'black'],
  [100, 'dark grey'],
  [170, 'grey'],
  [232, 'light grey'],
  [256, 'white'],
] as const
/** A colour whose channels lie closer together than this looks grey. */
const LEAST_CHROMA = 28

export const COLOR_WORDS: readonly string[] = [...HUES.map(([, hue]) => hue), 'brown', 'black', 'grey', 'white']

export function isColor(mark: string): boolean {
  return /^#[\da-f]{6}$/i.test(mark)
}

/** Whether a symbol shows as itself, and cannot disturb a terminal or the text around it. */
export function isVisible(symbol: string): boolean {
  return /^[^\p{C}\p{Z}\p{M}][^\p{C}\p{Z}]*$/u.test(symbol)
}

/** Such as "light green", "space" or "U+200B". A letter, or another visible symbol with no name, is itself. */
export function nameMark(mark: string): string {
  if (isColor(mark)) return nameColor(mark)
  return SYMBOL_NAMES.get(mark) ?? (isVisible(mark) ? mark : codePointsOf(mark))
}

/** What a mark's count is of. A picture that was refused has no cells yet. */
export function unitOf(mark: string, isRead: boolean): string {
  return isColor(mark) && !isRead ? 'pixel' : 'cell'
}

export function symbolNamed(name: string): string | undefined {
  return [...SYMBOL_NAMES].find(([, known]) => known.replace('-', ' ') === name)?.[0]
}

export function codePointsOf(symbol: string): string {
  return [...symbol].map((one) => `U+${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`).join('')
}

function nameColor(color: string): string {
  const [red, green, blue] = channelsOf(color)
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)]
  const lightness = (least + most) / 2
  if (most - least < LEAST_CHROMA) return nameOnScale(GREYS, lightness)
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue)
  const hue = nameOnScale(HUES, ((radians * 180) / Math.PI + 360) % 360)
  if (hue === 'orange' && most < 180) return 'brown'
  if (lightness > 185) return hue === 'red' ? 'pink' : `light ${hue}`
  return most < 120 ? `dark ${hue}` : hue
}

function nameOnScale(scale: readonly (readonly [number, string])[], value: number): string {
  return scale.filter(([end]) => value < end)[0][1]
}
