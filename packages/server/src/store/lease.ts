import type { Compilable } from 'kysely'
import { NOT_SAVED, Refused, UNCONFIRMED } from '../errors.ts'
import { sealChange } from './checksums.ts'
import { type Database, type Followers, NoAnswer } from './database.ts'
import { measured, type RoomSize } from './room-size.ts'
import { type Access, accessColumns, insertIf, type LogRow, type NewRoom, rowsOf } from './rows.ts'
import type { Space } from './space.ts'
import type { Tables } from './tables.ts'
import { type NewVersion, rowOfVersion, VersionStore } from './version-store.ts'

/** What a command may store beside its row of the log. */
export interface Attachments {
  /** New keys and a new code for the room. */
  readonly access?: Access
  /** Another room. It is saved with the command's receipt, so that a resent command finds it made. */
  readonly copy?: NewRoom & { readonly versions: readonly NewVersion[] }
  readonly newVersions?: readonly NewVersion[]
  /** By id. */
  readonly deletedVersions?: readonly string[]
}

/** What a write adds to the store. */
export interface Growth {
  readonly bytes: number
  readonly isNewRoom: boolean
  /** The size of the change's own row. */
  readonly changeBytes: number
}

/** Called before a write. It throws to stop it. */
export type Approve = (growth: Growth) => void

/** What a lease needs of the store that gave it. */
interface LeaseNeeds {
  readonly database: Database
  readonly space: Space
  roomCount: number
  bytes: number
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
  /** A log grows and shrinks over and over, so only bytes above the most that the room has weighed count as growth. */
  private peakBytes: number

  constructor(
    private readonly store: LeaseNeeds,
    readonly roomId: string,
    private readonly epoch: number,
    private size: RoomSize,
  ) {
    this.peakBytes = size.bytes
    this.versions = new VersionStore(store.database.db, roomId)
  }

  /** Stores the row and all its attachments in one write, or nothing. */
  async append(
    { seq, data }: LogRow,
    { access, copy, newVersions = [], deletedVersions = [] }: Attachments = {},
    approve?: Approve,
  ): Promise<void> {
    this.requireWritable()
    const { db } = this.store.database
    const change = sealChange({ room_id: this.roomId, seq, data })
    const versions = newVersions.map((version) => rowOfVersion(this.roomId, version))
    const copiedVersions = copy?.versions.map((version) => rowOfVersion(copy.id, version)) ?? []
    const copied = copy && rowsOf(copy, copiedVersions)
    const copiedBytes = copied?.room.bytes ?? 0
    const size = this.size.with([change], versions.map(measured), deletedVersions)
    const bytes = Math.max(0, size.bytes - this.peakBytes) + copiedBytes
    approve?.({ bytes, isNewRoom: Boolean(copy), changeBytes: data.length })

    await this.write({ last_seq: seq, ...(access && accessColumns(access)) }, size, (matched) => [
      insertIf(db, matched, 'changes', change),
      ...(copied
        ? [insertIf(db, matched, 'rooms', copied.room), insertIf(db, matched, 'changes', copied.checkpoint)]
        : []),
      ...copiedVersions.map((version) => insertIf(db, matched, 'versions', version)),
      ...versions.map((version) => this.versions.queryToSave(version, matched)),
      ...deletedVersions.map((id) => this.versions.queryToDelete(id, matched)),
    ])
    this.store.bytes += copiedBytes
    if (copy) this.store.roomCount++
  }

  /** Replaces the whole log, which ends at `seq`, with one row. */
  async checkpoint(row: LogRow): Promise<void> {
    this.requireWritable()
    const { db } = this.store.database
    const checkpoint = sealChange({ room_id: this.roomId, ...row })
    const { seq, data } = checkpoint
    await this.write({}, this.size.withCheckpoint(checkpoint), (matched) => [
      db.updateTable('changes').set({ data }).where('room_id', '=', this.roomId).where('seq', '=', seq).where(matched),
      db.deleteFrom('changes').where('room_id', '=', this.roomId).where('seq', '<', seq).where(matched),
    ])
  }

  /** It works on a full disk too. */
  async deleteRoom(): Promise<void> {
    const { store } = this
    this.requireHeld()
    store.requireUp()
    const room = store.database.db.deleteFrom('rooms').where('id', '=', this.roomId)
    await store.space.useReserve(() => this.send(room.where('epoch', '=', this.epoch).returning('id')))
    store.roomCount--
    store.bytes -= this.size.bytes
    store.space.shrinkSoon()
  }

  requireHeld(): void {
    if (this.status !== 'held') throw new Refused(this.status === 'ended' ? UNCONFIRMED : NOT_SAVED)
  }

  /** Ends the lease unless it matches the epoch that the database has just given for the room. */
  confirm(epoch: number | undefined): void {
    if (epoch !== this.epoch || this.status === 'unconfirmed') this.end()
  }

  private requireWritable(): void {
    this.requireHeld()
    this.store.requireUp()
    this.store.space.requireSome()
  }

  /** The update locks the room's row, so a claim either waits for this write and then reads it, or shuts it out. */
  private async write(columns: Partial<Tables['rooms']>, size: RoomSize, followers: Followers): Promise<void> {
    const guard = this.store.database.db
      .updateTable('rooms')
      .set({ ...columns, bytes: size.bytes })
      .where('id', '=', this.roomId)
      .where('epoch', '=', this.epoch)
    await this.store.space.use(() => this.send(guard.returning('id'), followers))
    this.store.bytes += size.bytes - this.size.bytes
    this.peakBytes = Math.max(this.peakBytes, size.bytes)
    this.size = size
  }

  private async send(guard: Compilable, followers?: Followers): Promise<void> {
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
