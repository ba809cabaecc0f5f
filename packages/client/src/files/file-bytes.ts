import { OPENING_BYTES, refuseIfOverLimit } from '@mazemates/model/formats/import/file-kinds'
import { type ImportRefusal, refuse } from '@mazemates/model/formats/import/reading'

/** Enough of a file to tell its kind. Empty if it can't be opened, which reading the whole of it will say. */
export async function openingOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(
    await file
      .slice(0, OPENING_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  )
}

export async function bytesOf(file: Blob): Promise<Uint8Array | ImportRefusal> {
  const tooBig = refuseIfOverLimit(await openingOf(file), file.size)
  if (tooBig) return tooBig
  const buffer = await file.arrayBuffer().catch(() => null)
  return buffer
    ? new Uint8Array(buffer)
    : refuse('unreadable', "This can't be opened. Is it a folder, or has it been moved?")
}
