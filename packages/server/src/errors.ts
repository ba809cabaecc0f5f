import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { Logger } from 'pino'
import { causeOf } from './causes.ts'

export const NOT_SAVED = refuse('not-saved', 'The server cannot save just now, so nothing was changed.')
export const DISK_FULL = refuse(
  'not-saved',
  "The server's disk is full, so nothing was changed. Tell whoever runs it; deleting a room makes space.",
)
export const DAMAGED = refuse(
  'failed',
  'What was saved of this room is damaged. Whoever runs the server can restore it from a backup.',
)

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

const codeOf = (error: unknown): string => `${(error as NodeJS.ErrnoException).code}`

/** Whether SQLite or PostgreSQL met a page that it cannot read. */
export function isCorrupt(error: unknown): boolean {
  return /^(SQLITE_CORRUPT|XX00[12])/.test(codeOf(error))
}

/** From SQLite, PostgreSQL or the file system. SQLite reports a quota or a limit on file size only as a failed write. */
export function isDiskFull(error: unknown): boolean {
  return /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100|ENOSPC|EDQUOT|EFBIG)$/.test(codeOf(error))
}

/** Waits for the store, and turns its failure into a refusal. */
export function saving<T>(write: Promise<T>): Promise<T> {
  return write.catch((cause) => {
    if (cause instanceof Refused) throw cause
    throw new Refused(isDiskFull(cause) ? DISK_FULL : isCorrupt(cause) ? DAMAGED : NOT_SAVED, cause)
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
  return error instanceof SetupError ? error.message : `${what}: ${causeOf(error)}.`
}
