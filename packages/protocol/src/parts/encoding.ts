// Arguments as bytes: their JSON, a zero byte, and then their byte arrays. In the JSON each of those is `{ $bytes: length }`.

import { SMALL_BYTES } from './part.ts'

/** About the length of a number in JSON, with its comma. */
const NUMBER_BYTES = 6

function isBytes(value: unknown): value is Uint8Array | ArrayBuffer {
  return value instanceof Uint8Array || value instanceof ArrayBuffer
}

function roughSize(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null) return NUMBER_BYTES
  let size = 0
  if (Array.isArray(value)) for (const item of value) size += typeof item === 'number' ? NUMBER_BYTES : roughSize(item)
  else if (isBytes(value)) size = value.byteLength
  else for (const key in value) size += key.length + roughSize(value[key as keyof object])
  return size
}

/** An estimate, since every message is asked this and few need encoding. */
export function isBig(args: readonly unknown[]): boolean {
  return roughSize(args) > SMALL_BYTES
}

/** Copies plain data, with a stand-in for each object that `swap` gives one for. */
function copyWith(value: unknown, swap: (value: object) => object | undefined): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item) => copyWith(item, swap))
  return swap(value) ?? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyWith(item, swap)]))
}

/** The bytes come in pieces, so that all who are sent one maze share its grid. */
export function encodeArgs(args: readonly unknown[]): Uint8Array[] {
  const arrays: Uint8Array[] = []
  const plain = copyWith(args, (value) => {
    if (!isBytes(value)) return undefined
    arrays.push(value instanceof Uint8Array ? value : new Uint8Array(value))
    return { $bytes: value.byteLength }
  })
  return [new TextEncoder().encode(`${JSON.stringify(plain)}\0`), ...arrays]
}

/** Returns null if the bytes are not a list of arguments. */
export function decodeArgs(bytes: Uint8Array): unknown[] | null {
  const jsonLength = bytes.indexOf(0)
  let rest = bytes.subarray(jsonLength + 1)
  try {
    const args = copyWith(JSON.parse(new TextDecoder().decode(bytes.subarray(0, jsonLength))), (value) => {
      if (!('$bytes' in value)) return undefined
      const array = rest.slice(0, Number(value.$bytes))
      rest = rest.subarray(array.length)
      return array
    })
    return Array.isArray(args) && rest.length === 0 ? args : null
  } catch {
    return null
  }
}
