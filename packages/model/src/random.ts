import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator'
import { ruleAgainst } from './rule-against.ts'

export const DEFAULT_SEED = 1
export const MAX_SEED = 2 ** 32 - 1
export const SEED_RULE = `A seed is a whole number from 0 to ${MAX_SEED.toLocaleString('en')}`

/** The reason why this is no seed, or null. */
export function whyNotSeed(seed: number): string | null {
  const isSeed = Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED
  return isSeed ? null : ruleAgainst(SEED_RULE, seed)
}

/** The model's only source of chance: one seed always gives the same numbers. */
export class Random {
  private readonly source: JumpableRandomGenerator

  constructor(seed: number = DEFAULT_SEED) {
    this.source = xoroshiro128plus(seed)
    // Without this, neighbouring seeds begin with similar numbers.
    this.source.jump()
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    // Scaling a 32-bit number is not exactly uniform, but its bias is at most `limit` in 2^32.
    return Math.floor((this.source.next() >>> 0) * 2 ** -32 * limit)
  }

  /** @internal True with this probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.below(2 ** 32) < probability * 2 ** 32
  }

  /** @internal */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)]
  }

  /** @internal Removes a random item and returns it. The last item takes its place. */
  take<T>(items: T[]): T {
    const place = this.below(items.length)
    const item = items[place]
    items[place] = items[items.length - 1]
    items.pop()
    return item
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      const item = items[last]
      items[last] = items[other]
      items[other] = item
    }
    return items
  }
}
