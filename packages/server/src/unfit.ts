import { reasonOf } from './refused.ts'

/** A setting or a surrounding that a command cannot work with. Its message is one sentence for the operator. */
export class Unfit extends Error {}

/** One sentence on why a command failed. `what` says what did not happen. */
export function explain(error: unknown, what: string): string {
  return error instanceof Unfit ? error.message : `${what}: ${reasonOf(error).replace(/\.$/, '')}.`
}
