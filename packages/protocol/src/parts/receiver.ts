import { decodeArgs } from './encoding.ts'
import { PART_BYTES, type Part, type Progress } from './part.ts'

/** Joins the parts that come over one connection. */
export class PartReceiver {
  progress: Progress | null = null
  private joined = new Uint8Array(0)
  private length = 0
  /** From the last part until the message that follows it. */
  private args: unknown[] | null = null

  /** Returns false if the part does not fit those before it, or ends something that is not a list of arguments. */
  add({ total, bytes: given }: Part): boolean {
    // A browser receives it as an ArrayBuffer.
    const bytes = new Uint8Array(given)
    if (this.length === 0) this.joined = new Uint8Array(total)
    const left = total - this.length
    // Full parts and a message after the last keep parts within the rate limit of messages.
    if (this.args || total !== this.joined.length || bytes.length !== Math.min(PART_BYTES, left)) return false
    this.joined.set(bytes, this.length)
    this.length += bytes.length
    if (total > PART_BYTES) this.progress = { direction: 'download', bytes: this.length, total }
    if (this.length < total) return true
    this.args = decodeArgs(this.joined)
    return this.args !== null
  }

  /** The arguments of the message that has just come: those that went ahead of it in parts, or else its own. */
  argsOf(own: unknown[]): unknown[] {
    const { args } = this
    if (!args) return own
    this.args = null
    this.progress = null
    this.joined = new Uint8Array(0)
    this.length = 0
    return args
  }
}
