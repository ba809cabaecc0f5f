// Neither database checks what it reads, so every stored blob ends in a CRC-32. It covers the blob and the columns that
// say what the blob is, so a row under the wrong room or number fails too. This is part of the stored format.

import { crc32 } from 'node:zlib'
import type { Tables } from './tables.ts'

const CHECKSUM_BYTES = 4

type Columns = readonly (string | number)[]
type ChangeRow = Tables['changes']
type VersionRow = Tables['versions']
type SummaryRow = Omit<VersionRow, 'maze'>
type MazeRow = Pick<VersionRow, 'room_id' | 'id' | 'maze'>

function checksumOf(data: Uint8Array, columns: Columns): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES)
  checksum.writeUInt32BE(crc32(columns.join('\n'), crc32(data)))
  return checksum
}

function seal(data: Uint8Array, columns: Columns): Uint8Array {
  return Buffer.concat([data, checksumOf(data, columns)])
}

function unseal(sealed: unknown, columns: Columns): Uint8Array | null {
  // In SQLite, damage can change a value's type.
  if (!(sealed instanceof Uint8Array)) return null
  const data = sealed.subarray(0, -CHECKSUM_BYTES)
  return checksumOf(data, columns).equals(sealed.subarray(-CHECKSUM_BYTES)) ? data : null
}

const changeColumns = (row: ChangeRow): Columns => [row.room_id, row.seq]
const summaryColumns = (row: SummaryRow): Columns => [row.room_id, row.id, row.kind, row.label, row.saved_at]
const mazeColumns = (row: MazeRow): Columns => [row.room_id, row.id]

export function sealChange(row: ChangeRow): ChangeRow {
  return { ...row, data: seal(row.data, changeColumns(row)) }
}

/** The summary has a checksum of its own, so that listing reads no maze. */
export function sealVersion(version: VersionRow): VersionRow {
  // Half of a surrogate pair, or the last digits of a fraction, might not come back from the database as they went in.
  const row = { ...version, label: Buffer.from(version.label).toString(), saved_at: Math.floor(version.saved_at) }
  return { ...row, summary: seal(row.summary, summaryColumns(row)), maze: seal(row.maze, mazeColumns(row)) }
}

// Each returns the blob as it was before sealing, or null if the row is damaged.
export const unsealChange = (row: ChangeRow): Uint8Array | null => unseal(row.data, changeColumns(row))
export const unsealSummary = (row: SummaryRow): Uint8Array | null => unseal(row.summary, summaryColumns(row))
export const unsealMaze = (row: MazeRow): Uint8Array | null => unseal(row.maze, mazeColumns(row))
