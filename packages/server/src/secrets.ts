import { createHash, randomInt, timingSafeEqual } from 'node:crypto'
import { MAX_SEED, Random } from '@mazemates/model/random'
import { CODE_ALPHABET, CODE_LENGTH, type Keys } from '@mazemates/protocol/links'
import { customAlphabet } from 'nanoid'

// Letters and digits only, since chat apps drop a dash or underscore from the end of a link.
const LOWER_CASE = '0123456789abcdefghijklmnopqrstuvwxyz'

export const newRoomId: () => string = customAlphabet(LOWER_CASE, 10)
export const newKey: () => string = customAlphabet(LOWER_CASE, 20)
export const newCode: () => string = customAlphabet(CODE_ALPHABET, CODE_LENGTH)

export function newKeys(): Keys {
  return { host: newKey(), play: newKey(), watch: newKey() }
}

export function newSeed(): number {
  return randomInt(MAX_SEED)
}

/** Seeds that are the same in every run, so that no test depends on luck. Anyone could foresee a maze from them. */
export function seedsFrom(seed: number): () => number {
  const random = new Random(seed)
  return () => random.below(MAX_SEED)
}

export function hashOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('base64url')
}

export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)))
}
