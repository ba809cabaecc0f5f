import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Logger } from 'pino'

/** A failure below the rules, such as a full disk, that has a sentence for the player. */
export class Refused extends Error {
  readonly refusal: Refusal

  constructor(refusal: Refusal, cause?: unknown) {
    super(refusal.message, { cause })
    this.refusal = refusal
  }
}

/** Waits for the store, and turns its failure into a refusal. */
export async function saving<T>(write: Promise<T>): Promise<T> {
  try {
    return await write
  } catch (cause) {
    throw new Refused(refuse('not-saved', 'The server cannot save just now, so nothing was changed.'), cause)
  }
}

/** Logs what was thrown, and gives the refusal to answer with. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (!(error instanceof Refused)) {
    log.error({ err: error }, 'unexpected failure')
    return refuse('failed', 'Something went wrong on the server. Please try again.')
  }
  if (error.cause) log.error({ err: error.cause }, error.refusal.code)
  return error.refusal
}
