import { refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { normalizeCode } from '@mazemates/protocol/links'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { z } from 'zod'
import { Refused, saving } from '../errors.ts'
import type { Store } from '../store/store.ts'

const TOO_MANY = refuse('too-fast', 'Too many wrong codes came from here. Try again in a minute.')
const WRONG = refuse('no-room', 'No room has that code. Check it, or ask the host for the link.')
const LAPSED = refuse(
  'no-room',
  'That code has lapsed, because its room was empty for a month. Open the room by a link, and Invite shows a code that works.',
)

const requestSchema = z.object({
  code: z
    .string()
    .overwrite(normalizeCode)
    .regex(/^\w{1,20}$/),
})

/** Finds rooms by their codes, and slows down an address that guesses. */
export class CodeFinder {
  private readonly wrongCodes = new RateLimiterMemory({ points: LIMITS.wrongCodesPerAddressPerMinute, duration: 60 })

  constructor(private readonly store: Pick<Store, 'findByCode'>) {}

  /** Resolves with the room's id and play key, or throws a refusal. */
  async find(request: unknown, address: string): Promise<{ id: string; key: string }> {
    await this.requireGuessesLeft(address)
    const code = requestSchema.safeParse(request).data?.code
    const found = code ? await saving(this.store.findByCode(code)) : null
    if (found && !found.hasLapsed) {
      // Guesses that are sent together all pass the first check. A lucky one must not get through after the limit.
      await this.requireGuessesLeft(address)
      return { id: found.id, key: found.key }
    }
    await this.wrongCodes.consume(address).catch(() => Promise.reject(new Refused(TOO_MANY)))
    throw new Refused(found ? LAPSED : WRONG)
  }

  private async requireGuessesLeft(address: string): Promise<void> {
    if ((await this.wrongCodes.get(address))?.remainingPoints === 0) throw new Refused(TOO_MANY)
  }
}
