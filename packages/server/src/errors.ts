import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Logger } from 'pino'

export const NOT_SAVED = refuse('not-saved', 'The server cannot save just now, so nothing was changed.')

/**
 * For a write that may or may not have been made. It is never sent as an answer: the room is about to be reloaded,
 * the client will send the command again, and its receipt will show whether it was saved.
 */
export const UNCONFIRMED = refuse('not-saved', 'The server cannot tell yet whether that was saved.')

/** An expected failure that no game rule causes, such as a full disk. It carries the refusal to answer with. */
export class Refused extends Error {
  constructor(
    readonly refusal: Refusal,
    cause?: unknown,
  ) {
    super(refusal.message, { cause })
  }
}

/** Waits for the store, and turns its failure into a refusal. */
export function saving<T>(write: Promise<T>): Promise<T> {
  return write.catch((cause) => {
    throw cause instanceof Refused ? cause : new Refused(NOT_SAVED, cause)
  })
}

/** The part of a store's error that may be logged. PostgreSQL's `detail` quotes the row, keys and all. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException
  return message || String(code)
}

/** Logs what was thrown, and returns the refusal to answer with. */
export function refusalFor(error: unknown, log: Logger): Refusal {
  if (!(error instanceof Refused)) {
    log.error({ err: error }, 'unexpected failure')
    return refuse('failed', 'Something went wrong on the server. Please try again.')
  }
  if (error.cause) log.error({ code: error.refusal.code, reason: reasonOf(error.cause) }, error.message)
  return error.refusal
}

/** A setting, a file or a port that a command cannot work with. Its message is one sentence for the operator. */
export class SetupError extends Error {}

/** One sentence on why a command failed. `what` says what did not happen. */
export function explain(error: unknown, what: string): string {
  return error instanceof SetupError ? error.message : `${what}: ${reasonOf(error).replace(/\.$/, '')}.`
}
