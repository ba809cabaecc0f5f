import { needsDecoding } from '@mazemates/model/formats/import/file-kinds'
import type { Decoded, Painter } from '@mazemates/model/formats/import/painter'
import type { ImportRefusal } from '@mazemates/model/formats/import/reading'
import { proxy } from 'comlink'
import { inFileWorker } from '../workers.ts'
import { openingOf } from './file-bytes.ts'
import { blobOf, paint } from './paint.ts'

/** Checks the file in the worker. Only the page itself can paint it in every browser that we support. */
export function decodeFile(file: Blob, painter: Painter, side?: number): Promise<Decoded | ImportRefusal> {
  return inFileWorker<Decoded | ImportRefusal>((jobs) => jobs.decode(file, proxy(painter), side))
}

/** Both are kept as long as their file is. */
const decodings = new WeakMap<Blob, Promise<Decoded | ImportRefusal>>()
const checkedPictures = new WeakMap<Blob, Blob>()

/** A maze's pixels, or null for a file that the importer reads by itself. */
export async function decodeOnce(file: Blob): Promise<Decoded | ImportRefusal | null> {
  if (!needsDecoding(await openingOf(file))) return null
  const keepAndPaint: Painter = (painting, side) => {
    checkedPictures.set(file, blobOf(painting))
    return paint(painting, side)
  }
  const decoding = decodings.get(file) ?? decodeFile(file, keepAndPaint)
  decodings.set(file, decoding)
  // A worker that did not arrive may do so next time.
  decoding.catch(() => decodings.delete(file))
  return decoding
}

/** What to show of a picture that has been read. Of an SVG, that is the copy that holds only shapes. */
export function pictureAsRead(file: Blob): Blob {
  return checkedPictures.get(file) ?? file
}
