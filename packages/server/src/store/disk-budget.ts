import { refuse } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import { Refused } from '../errors.ts'
import type { Growth } from './lease.ts'

const DAY_MS = 86_400_000
/** A maze of about 700 x 700. */
const BIG_BYTES = 64_000
/** A school shares one address, so this much is never refused for what the address has added: a stroke, a small maze. */
const SMALL_BYTES = 16_000
/** Big saves stop first and new rooms next, so that there is always space left for a class to go on drawing. */
const SERVER_SHARE = { big: 0.8, newRoom: 0.9 }
const ADDRESS_SHARE_FOR_BIG = 0.5

const SERVER_FULL = {
  big: refuse('too-many', 'The server has no storage to spare for a maze this big. Try a smaller one.'),
  newRoom: refuse('too-many', 'The server has no storage to spare for a new room. Deleting old rooms makes space.'),
  any: refuse('too-many', "The server's storage is used up. Deleting old rooms or versions makes space."),
}
const ADDRESS_SPENT = {
  big: refuse('too-fast', 'Too many big mazes were saved from this address today. Smaller ones still work.'),
  any: refuse('too-fast', 'Too much was saved from this address today. Only small mazes work until tomorrow.'),
}

/** A refusal by the budget. */
export class OverBudget extends Refused {}

/** Limits what all rooms may store, and what one address may add to that in a day. */
export class DiskBudget {
  private readonly addedToday = new Map<string, number>()
  private today = 0

  constructor(
    private readonly needs: { readonly clock: Clock; readonly store: { readonly bytes: number } },
    private readonly serverBytes: number,
    private readonly addressBytes: number,
  ) {}

  /** Counts the growth against the address, or throws `OverBudget`. */
  charge(address: string, { bytes, isNewRoom, changeBytes }: Growth, replacesMaze = false): void {
    if (bytes <= 0) return
    // A big maze may always make way for a small one, though it then goes into History.
    const isBig = bytes > BIG_BYTES && (!replacesMaze || changeBytes > BIG_BYTES)
    const share = (this.needs.store.bytes + bytes) / this.serverBytes
    // A refusal with a cause is logged.
    const cause = { message: 'The rooms are close to the limit that --disk-mb sets.' }
    if (isNewRoom && share > SERVER_SHARE.newRoom) throw new OverBudget(SERVER_FULL.newRoom, cause)
    if (isBig && share > SERVER_SHARE.big) throw new OverBudget(SERVER_FULL.big, cause)
    if (share > 1) throw new OverBudget(SERVER_FULL.any, cause)

    const added = this.addedBy(address) + bytes
    if (isBig && added > ADDRESS_SHARE_FOR_BIG * this.addressBytes) throw new OverBudget(ADDRESS_SPENT.big)
    if (bytes > SMALL_BYTES && added > this.addressBytes) throw new OverBudget(ADDRESS_SPENT.any)
    this.addedToday.set(address, added)
  }

  private addedBy(address: string): number {
    const today = Math.floor(this.needs.clock.now() / DAY_MS)
    if (today !== this.today) this.addedToday.clear()
    this.today = today
    return this.addedToday.get(address) ?? 0
  }
}
