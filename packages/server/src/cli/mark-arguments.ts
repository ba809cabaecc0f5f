import type { Mark } from '@mazemates/model/formats/import/legend'
import { COLOR_WORDS, codePointsOf, isColor, nameMark, symbolNamed } from '@mazemates/model/formats/import/mark-names'
import { plainSymbol } from '@mazemates/model/formats/import/text/symbols'
import { channelsOf } from '@mazemates/model/formats/tints'
import type { Position } from '@mazemates/model/position'
import { InvalidArgumentError } from 'commander'
import { parsePosition } from './maze-arguments.ts'

/** A mark as a flag gives it: a symbol, or a colour as `#rrggbb` or by name, which only the picture can settle. */
export type MarkArgument = { readonly symbol: string } | { readonly color: string }

/** How far a typed colour may lie from the picture's, as a distance in red, green and blue. */
const FARTHEST_COLOR = 96
const CODE_POINTS = /^(U\+(10|0?[\da-f])?[\da-f]{4})+$/i

export function parseMark(text: string): MarkArgument {
  const mark = readMark(text)
  if (mark) return mark
  throw new InvalidArgumentError(
    'Give one symbol or its name, such as W or space, or a colour, such as black or 00ab1c.',
  )
}

export function parseEnd(text: string): Position | MarkArgument {
  const mark = readMark(text)
  if (mark) return mark
  if (/\d/.test(text)) return parsePosition(text)
  throw new InvalidArgumentError(
    'Give a column and a row, such as 3,0, one symbol, such as S, or a colour, such as red.',
  )
}

function readMark(text: string): MarkArgument | null {
  // Quotes reach us from cmd, where single ones are not quotes.
  const bare = text.replace(/^'(.+)'$/u, '$1')
  if ([...new Intl.Segmenter().segment(bare)].length === 1 || /^-?\d{1,3}$/.test(bare))
    return { symbol: plainSymbol(bare) }
  if (CODE_POINTS.test(bare)) {
    const digits = bare.split(/U\+/i).slice(1)
    return { symbol: String.fromCodePoint(...digits.map((hex) => Number.parseInt(hex, 16))) }
  }
  const name = bare.toLowerCase().replace(/[-_]/g, ' ').replace('gray', 'grey')
  const symbol = symbolNamed(name)
  if (symbol !== undefined) return { symbol }
  if (/^#?[\da-f]{6}$/.test(name)) return { color: `#${name.slice(-6)}` }
  return COLOR_WORDS.includes(name.replace(/^(light|dark) /, '')) ? { color: name } : null
}

/** The marks that a colour could mean. "green" means a dark or light green too, where there is no plain one. */
export function colorsLike(color: string, marks: readonly Mark[]): string[] {
  const colors = marks.map(({ mark }) => mark).filter(isColor)
  if (isColor(color)) {
    const typed = channelsOf(color)
    const distanceTo = (other: string): number => Math.hypot(...channelsOf(other).map((value, at) => value - typed[at]))
    const near = colors.filter((other) => distanceTo(other) <= FARTHEST_COLOR)
    return near.sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, 1)
  }
  const exact = colors.filter((other) => nameMark(other) === color)
  return exact.length > 0 ? exact : colors.filter((other) => nameMark(other).endsWith(` ${color}`))
}

/** How to type one of these marks, with nothing that sh, cmd or PowerShell would need in quotes. */
export function spellMark(mark: string, marks: readonly Mark[]): string {
  const name = nameMark(mark)
  if (isColor(mark) && colorsLike(name, marks).length > 1) return mark.slice(1)
  const word = name.replaceAll(' ', '-')
  return /^[\w-]+$/.test(word) && readMark(word) ? word : codePointsOf(mark)
}
