import { refuse } from '@mazemates/protocol/answer'
import { decode } from '@msgpack/msgpack'
import { Refused } from '../refused.ts'
import { encode } from '../store/encode.ts'
import type { Lease } from '../store/lease.ts'
import type { Access, LogRow, NewRoom } from '../store/store.ts'
import { type Checkpoint, type RoomData, restoreRoom, type SavedChange, toCheckpoint } from './saved-room.ts'

const MIN_BYTES_BETWEEN_CHECKPOINTS = 64_000

export const DAMAGED = refuse(
  'failed',
  'What was saved of this room is damaged. Whoever runs the server can restore it from a backup.',
)

export function readLog([checkpoint, ...changes]: readonly LogRow[]): RoomData {
  try {
    if (changes.some(({ seq }, n) => seq !== checkpoint.seq + 1 + n))
      throw new Error('A change is missing from the log.')
    return restoreRoom(
      decode(checkpoint.data) as Checkpoint,
      changes.map(({ data }) => decode(data) as SavedChange),
    )
  } catch (cause) {
    throw new Refused(DAMAGED, cause)
  }
}

/** Writes one room's log. A checkpoint is due when the changes outweigh it, so a stroke costs the same in any maze. */
export class Journal {
  private readonly lease: Lease
  private seq: number
  private checkpointBytes: number
  private changeBytes: number

  constructor(lease: Lease, [checkpoint, ...changes]: readonly LogRow[]) {
    this.lease = lease
    this.seq = (changes.at(-1) ?? checkpoint).seq
    this.checkpointBytes = checkpoint.data.length
    this.changeBytes = changes.reduce((sum, { data }) => sum + data.length, 0)
  }

  get checkpointDue(): boolean {
    return this.changeBytes > Math.max(MIN_BYTES_BETWEEN_CHECKPOINTS, this.checkpointBytes)
  }

  async append(change: SavedChange, access?: Access, copy?: NewRoom): Promise<void> {
    const data = encode(change)
    await this.lease.append({ seq: this.seq + 1, data }, access, copy)
    this.seq++
    this.changeBytes += data.length
  }

  async checkpoint(room: RoomData): Promise<void> {
    const data = encode(toCheckpoint(room))
    await this.lease.checkpoint({ seq: this.seq, data })
    this.checkpointBytes = data.length
    this.changeBytes = 0
  }
}
