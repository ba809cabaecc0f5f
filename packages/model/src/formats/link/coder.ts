import type { RangeCoder } from './range-coder.ts'

/** What a bit adds to its side of the odds, which start at 1 to 1. */
const EVIDENCE = 3
/** A number has up to 31 bits, and its length takes 5. */
const LENGTH_BITS = 5
/** How many of a number's leading bits are predicted. The rest are taken to be random. */
const PREDICTED_BITS = 4
const LONGEST_TEXT = 500
const LAST_CODE_POINT = 0x10ffff

/** Thrown while a link is read, at something that no release writes. */
export class Malformed extends Error {}

/** Thrown while a link is read, at something that only a later release knows. */
export class TooNew extends Error {}

/**
 * Writes or reads values. Each has a context, and a value takes less room the more often it came in that context before.
 * Every method returns the value that was written or read, so one function can describe a field for both.
 */
export class Coder {
  private readonly range: RangeCoder
  private readonly odds = new Map<string, [number, number]>()

  constructor(range: RangeCoder) {
    this.range = range
  }

  flag(context: string, value: boolean = false): boolean {
    const odds = this.odds.get(context) ?? [1, 1]
    this.odds.set(context, odds)
    const bit = this.range.code(odds, Number(value))
    odds[bit] += EVIDENCE
    return bit === 1
  }

  /** A whole number below 2 ** count. */
  bits(context: string, count: number, value: number = 0): number {
    let coded = 0
    for (let place = count - 1; place >= 0; place--) {
      const bit = (value >> place) & 1
      const isPredicted = count <= LENGTH_BITS || count - place <= PREDICTED_BITS
      const isSet = isPredicted ? this.flag(`${context} ${place} ${coded}`, bit === 1) : this.range.code([1, 1], bit)
      coded = 2 * coded + Number(isSet)
    }
    return coded
  }

  /** A whole number below 2 ** 31: how many bits it has, and then those after the leading 1. */
  number(context: string, value: number = 0): number {
    const length = this.bits(`${context} length`, LENGTH_BITS, 32 - Math.clz32(value))
    return length === 0 ? 0 : 2 ** (length - 1) + this.bits(`${context} of ${length}`, length - 1, value)
  }

  text(value: string = ''): string {
    const points = Array.from(value, (character) => character.codePointAt(0))
    const length = this.number('text', points.length)
    if (length > LONGEST_TEXT) throw new Malformed()
    const coded = Array.from({ length }, (_, place) => this.number('character', points[place]))
    if (coded.some((point) => point > LAST_CODE_POINT)) throw new Malformed()
    return String.fromCodePoint(...coded)
  }
}
