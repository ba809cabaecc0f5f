import type { Compilable } from 'kysely'
import { NOT_SAVED, Refused, UNSETTLED } from '../refused.ts'
import { type Followers, NoAnswer } from './database.ts'
import { accessColumns, checkpointRow, insertIf, roomRow } from './rows.ts'
import type { Access, LogRow, NewRoom, Store } from './store.ts'
import { VersionStore } from './version-store.ts'

/**
 * The right to write to one room. It ends when another server claims the room, or after a write whose fate is unknown:
 * either way the database may hold what the room in memory does not, and the room must be loaded afresh.
 */
export class Lease {
  readonly roomId: string
  readonly versions: VersionStore
  /** `unsure` lasts from a write that got no answer until the database is back. */
  status: 'held' | 'unsure' | 'ended' = 'held'
  onEnd: () => void = () => {}
  private readonly store: Store
  private readonly epoch: number

  constructor(store: Store, roomId: string, epoch: number) {
    this.store = store
    this.roomId = roomId
    this.epoch = epoch
    this.versions = new VersionStore(store.database.db, roomId, (followers) => this.write(followers))
  }

  /** New ways into the room, or a copy of it, are saved in one write with the change that tells of them. */
  async append({ seq, data }: LogRow, access?: Access, copy?: NewRoom): Promise<void> {
    const { db } = this.store.database
    const followers: Followers = (matched) => [
      insertIf(db, matched, 'changes', { room_id: this.roomId, seq, data }),
      ...(copy
        ? [insertIf(db, matched, 'rooms', roomRow(copy)), insertIf(db, matched, 'changes', checkpointRow(copy))]
        : []),
    ]
    await this.write(followers, access)
    if (copy) this.store.roomCount++
  }

  /** Replaces the whole log, which ends at `seq`, with one row. */
  checkpoint({ seq, data }: LogRow): Promise<void> {
    const { db } = this.store.database
    return this.write((matched) => [
      db.updateTable('changes').set({ data }).where('room_id', '=', this.roomId).where('seq', '=', seq).where(matched),
      db.deleteFrom('changes').where('room_id', '=', this.roomId).where('seq', '<', seq).where(matched),
    ])
  }

  async deleteRoom(): Promise<void> {
    const room = this.store.database.db.deleteFrom('rooms').where('id', '=', this.roomId)
    await this.send(room.where('epoch', '=', this.epoch).returning('id'))
    this.store.roomCount--
  }

  requireHeld(): void {
    if (this.status !== 'held') throw new Refused(this.status === 'ended' ? UNSETTLED : NOT_SAVED)
  }

  /** Takes the room's epoch as the database has just given it. */
  confirm(epoch: number | undefined): void {
    if (epoch !== this.epoch || this.status === 'unsure') this.end()
  }

  /** The update locks the room's row, so a claim either waits for this write and then reads it, or shuts it out. */
  private write(followers: Followers, access?: Access): Promise<void> {
    const guard = this.store.database.db
      .updateTable('rooms')
      .set({ epoch: this.epoch, ...(access && accessColumns(access)) })
      .where('id', '=', this.roomId)
      .where('epoch', '=', this.epoch)
    return this.send(guard.returning('id'), followers)
  }

  private async send(guard: Compilable, followers?: Followers): Promise<void> {
    this.requireHeld()
    this.store.requireUp()
    try {
      if (await this.store.database.write(guard, followers)) return
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error
      if (this.status === 'held') this.status = 'unsure'
      throw new Refused(UNSETTLED, error)
    }
    this.end()
    throw new Refused(UNSETTLED)
  }

  private end(): void {
    if (this.status === 'ended') return
    this.status = 'ended'
    this.onEnd()
  }
}
