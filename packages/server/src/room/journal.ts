import { decode, encode } from '@msgpack/msgpack'
import type { LogRow, Store } from '../store/store.ts'
import { type Checkpoint, type RoomData, restoreRoom, type SavedChange, toCheckpoint } from './saved-room.ts'

const MIN_BYTES_BETWEEN_CHECKPOINTS = 64_000

export function encodeSaved(saved: Checkpoint | SavedChange): Uint8Array {
  return encode(saved, { ignoreUndefined: true })
}

export function readLog([checkpoint, ...changes]: readonly LogRow[]): RoomData {
  return restoreRoom(
    decode(checkpoint.data) as Checkpoint,
    changes.map(({ data }) => decode(data) as SavedChange),
  )
}

/** Writes one room's log. A checkpoint is due when the changes outweigh it, so a stroke costs the same in any maze. */
export class Journal {
  private readonly store: Store
  private readonly roomId: string
  private seq: number
  private checkpointBytes: number
  private changeBytes: number

  constructor(store: Store, roomId: string, [checkpoint, ...changes]: readonly LogRow[]) {
    this.store = store
    this.roomId = roomId
    this.seq = (changes.at(-1) ?? checkpoint).seq
    this.checkpointBytes = checkpoint.data.length
    this.changeBytes = changes.reduce((sum, { data }) => sum + data.length, 0)
  }

  get checkpointDue(): boolean {
    return this.changeBytes > Math.max(MIN_BYTES_BETWEEN_CHECKPOINTS, this.checkpointBytes)
  }

  async append(change: SavedChange): Promise<void> {
    const data = encodeSaved(change)
    await this.store.append(this.roomId, { seq: this.seq + 1, data })
    this.seq++
    this.changeBytes += data.length
  }

  async checkpoint(room: RoomData): Promise<void> {
    const data = encodeSaved(toCheckpoint(room))
    await this.store.checkpoint(this.roomId, { seq: this.seq, data })
    this.checkpointBytes = data.length
    this.changeBytes = 0
  }
}
