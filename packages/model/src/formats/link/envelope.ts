import { type ImportRefusal, refuse, unreadable } from '../import/reading.ts'
import { MAX_CODE_LENGTH } from './address.ts'
import { BASE } from './range-coder.ts'

/** No punctuation: chat programs take `_` for italics, and leave a last `-` out of a link. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'

const VERSION = 1
const LENGTH_DIGITS = 3
const CHECK_DIGITS = 5
const HEAD_DIGITS = 1 + LENGTH_DIGITS + CHECK_DIGITS
/** The greatest prime of five digits. The remainder by a prime changes whenever one digit does, or two swap places. */
const CHECK_PRIME = 916_132_829

const CUT_SHORT = unreadable('This link was cut short. Ask for it again, and copy all of it.')
export const DAMAGED = unreadable('Part of this link is missing or changed. Ask for it again, and copy all of it.')
export const TOO_NEW = unreadable('This link is from a newer Mazemates. Open it there, or update this one.')
const TOO_LONG = refuse('too-big', 'This link is over the limit of 8,000 characters.')

function toDigits(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, place) => Math.floor(value / BASE ** (count - 1 - place)) % BASE)
}

function fromDigits(digits: readonly number[]): number {
  return digits.reduce((value, digit) => value * BASE + digit, 0)
}

function checkOf(body: readonly number[]): number {
  return body.reduce((remainder, digit) => (remainder * BASE + digit) % CHECK_PRIME, body.length)
}

/** A link's code: the version, the length and a check of the body, and then the body. */
export function seal(body: readonly number[]): string {
  const head = [VERSION, ...toDigits(body.length, LENGTH_DIGITS), ...toDigits(checkOf(body), CHECK_DIGITS)]
  return [...head, ...body].map((digit) => ALPHABET[digit]).join('')
}

/** The body of a code. The code states its length, so any letters and digits may follow it. */
export function unseal(code: string): number[] | ImportRefusal {
  const digits = Array.from(code, (character) => ALPHABET.indexOf(character))
  if (digits.length < HEAD_DIGITS) return CUT_SHORT
  if (digits[0] !== VERSION) return digits[0] > VERSION && digits[0] <= 9 ? TOO_NEW : DAMAGED
  const end = HEAD_DIGITS + fromDigits(digits.slice(1, 1 + LENGTH_DIGITS))
  if (digits.length < Math.min(end, MAX_CODE_LENGTH)) return CUT_SHORT
  if (end > MAX_CODE_LENGTH) return TOO_LONG
  const body = digits.slice(HEAD_DIGITS, end)
  return checkOf(body) === fromDigits(digits.slice(1 + LENGTH_DIGITS, HEAD_DIGITS)) ? body : DAMAGED
}
