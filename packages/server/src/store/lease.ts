import type { Compilable } from 'kysely'
import { NOT_SAVED, Refused, UNCONFIRMED } from '../errors.ts'
import { type Database, type Followers, NoAnswer } from './database.ts'
import { type Access, accessColumns, checkpointRow, insertIf, type LogRow, type NewRoom, roomRow } from './rows.ts'
import { type NewVersion, VersionStore } from './version-store.ts'

/** What a command may store beside its row of the log. */
export interface Attachments {
  /** New keys and a new code for the room. */
  readonly access?: Access
  /** Another room. It is saved with the command's receipt, so that a resent command finds it made. */
  readonly copy?: NewRoom
  readonly newVersions?: readonly NewVersion[]
  /** By id. */
  readonly deletedVersions?: readonly string[]
}

/** What a lease needs of the store that gave it. */
interface LeaseNeeds {
  readonly database: Database
  roomCount: number
  requireUp(): void
}

/**
 * The right to write to one room. It ends when another server claims the room, or after a write that got no answer:
 * either way the database may hold what the room in memory does not, and the room must be loaded afresh.
 */
export class Lease {
  readonly versions: VersionStore
  /** `unconfirmed` lasts from a write that got no answer until the database is back. */
  status: 'held' | 'unconfirmed' | 'ended' = 'held'
  onEnd: () => void = () => {}

  constructor(
    private readonly store: LeaseNeeds,
    readonly roomId: string,
    private readonly epoch: number,
  ) {
    this.versions = new VersionStore(store.database.db, roomId)
  }

  /** Stores the row and all its attachments in one write, or nothing. */
  async append(
    { seq, data }: LogRow,
    { access, copy, newVersions = [], deletedVersions = [] }: Attachments = {},
  ): Promise<void> {
    const { db } = this.store.database
    const followers: Followers = (matched) => [
      insertIf(db, matched, 'changes', { room_id: this.roomId, seq, data }),
      ...(copy
        ? [insertIf(db, matched, 'rooms', roomRow(copy)), insertIf(db, matched, 'changes', checkpointRow(copy))]
        : []),
      ...newVersions.map((version) => this.versions.queryToSave(version, matched)),
      ...deletedVersions.map((id) => this.versions.queryToDelete(id, matched)),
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
    if (this.status !== 'held') throw new Refused(this.status === 'ended' ? UNCONFIRMED : NOT_SAVED)
  }

  /** Ends the lease unless it matches the epoch that the database has just given for the room. */
  confirm(epoch: number | undefined): void {
    if (epoch !== this.epoch || this.status === 'unconfirmed') this.end()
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
      if (this.status === 'held') this.status = 'unconfirmed'
      throw new Refused(UNCONFIRMED, error)
    }
    this.end()
    throw new Refused(UNCONFIRMED)
  }

  private end(): void {
    if (this.status === 'ended') return
    this.status = 'ended'
    this.onEnd()
  }
}
