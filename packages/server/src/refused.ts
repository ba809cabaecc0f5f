import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Logger } from 'pino'

export const NOT_SAVED = refuse('not-saved', 'The server cannot save just now, so nothing was changed.')

/**
 * Never sent as an answer, since the write may have been made, or the room may be another server's. The room is about to
 * be loaded afresh; the client will ask again, and the receipts will tell.
 */
export const UNSETTLED = refuse('not-saved', 'The server cannot tell yet whether that was saved.')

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
    throw cause instanceof Refused ? cause : new Refused(NOT_SAVED, cause)
  }
}

/** All of a store's error that may be logged. PostgreSQL's `detail` quotes the row, keys and all. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException
  return message || String(code)
}

/** Logs what was thrown, and gives the refusal to answer with. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (!(error instanceof Refused)) {
    log.error({ err: error }, 'unexpected failure')
    return refuse('failed', 'Something went wrong on the server. Please try again.')
  }
  if (error.cause) log.error({ code: error.refusal.code, reason: reasonOf(error.cause) }, error.message)
  return error.refusal
}
