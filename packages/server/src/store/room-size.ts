import type { Tables } from './tables.ts'

/** About what a row's other columns and its index entry take. */
const ROW_BYTES = 100

/** A version's id, and the length of its summary and its maze together. */
type Version = { readonly id: string; readonly length: number }

export function measured({ id, summary, maze }: Tables['versions']): Version {
  return { id, length: summary.length + maze.length }
}

function bytesOfChange({ data }: Pick<Tables['changes'], 'data'>): number {
  return ROW_BYTES + data.length
}

/** What a room's rows weigh. Each method returns the size after a write, and leaves this one as it is. */
export class RoomSize {
  readonly bytes: number

  constructor(
    private readonly log = 0,
    private readonly versions: ReadonlyMap<string, number> = new Map(),
  ) {
    this.bytes = [...versions.values()].reduce((sum, bytes) => sum + bytes, log)
  }

  with(changes: readonly Tables['changes'][], saved: readonly Version[], deleted: readonly string[] = []): RoomSize {
    const versions = new Map(this.versions)
    for (const { id, length } of saved) versions.set(id, ROW_BYTES + length)
    for (const id of deleted) versions.delete(id)
    const log = changes.reduce((sum, change) => sum + bytesOfChange(change), this.log)
    return new RoomSize(log, versions)
  }

  withCheckpoint(checkpoint: Tables['changes']): RoomSize {
    return new RoomSize(bytesOfChange(checkpoint), this.versions)
  }
}
