/** The coder writes digits in this base, so that each is one letter or numeral of a link. */
export const BASE = 62

/** The interval is kept to six digits, and is never narrower than five. So all sums are exact in a double. */
const KEPT_DIGITS = 6
const WIDEST = BASE ** KEPT_DIGITS
const NARROWEST = WIDEST / BASE

/** How likely a bit is to be 0 and to be 1, as two whole numbers above zero. */
export type Odds = readonly [zero: number, one: number]

/** Arithmetic coding: a likely bit takes up much less than one bit. */
export interface RangeCoder {
  /** An encoder writes this bit and returns it. A decoder ignores it, and returns the bit that it reads. */
  code(odds: Odds, bit: number): number
}

function widthOfZero(width: number, [zero, one]: Odds): number {
  return Math.floor(width / (zero + one)) * zero
}

export class RangeEncoder implements RangeCoder {
  private readonly digits: number[] = []
  private low = 0
  private width = WIDEST

  code(odds: Odds, bit: number): number {
    const split = widthOfZero(this.width, odds)
    if (bit) this.raiseLow(split)
    this.width = bit ? this.width - split : split
    for (; this.width < NARROWEST; this.width *= BASE) this.writeDigit()
    return bit
  }

  /** Ends on a number in the interval whose further digits are all zero, and leaves those out. */
  finish(): number[] {
    this.raiseLow(NARROWEST - 1)
    this.writeDigit()
    return this.digits
  }

  private raiseLow(amount: number): void {
    this.low += amount
    if (this.low < WIDEST) return
    this.low -= WIDEST
    for (let place = this.digits.length - 1; ++this.digits[place] === BASE; place--) this.digits[place] = 0
  }

  private writeDigit(): void {
    this.digits.push(Math.floor(this.low / NARROWEST))
    this.low = (this.low % NARROWEST) * BASE
  }
}

export class RangeDecoder implements RangeCoder {
  private readonly digits: readonly number[]
  private place = 0
  /** How far into the interval the written number lies. */
  private offset = 0
  private width = WIDEST

  constructor(digits: readonly number[]) {
    this.digits = digits
    while (this.place < KEPT_DIGITS) this.readDigit()
  }

  code(odds: Odds): number {
    const split = widthOfZero(this.width, odds)
    const bit = Number(this.offset >= split)
    if (bit) this.offset -= split
    this.width = bit ? this.width - split : split
    for (; this.width < NARROWEST; this.width *= BASE) this.readDigit()
    return bit
  }

  private readDigit(): void {
    this.offset = this.offset * BASE + (this.digits[this.place++] ?? 0)
  }
}
