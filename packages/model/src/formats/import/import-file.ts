import { type Imported, importMaze, importPixels } from './import-maze.ts'
import type { Decoded } from './painter.ts'
import type { ImportOptions, ImportRefusal } from './reading.ts'

/** Imports a file's bytes, or what came of decoding them. Either can be imported again with other options. */
export function importFile(
  file: Uint8Array | Decoded | ImportRefusal,
  options: ImportOptions = {},
): Imported | ImportRefusal {
  if (!('ok' in file)) return importMaze(file, options)
  if (!file.ok) return file
  const cellSize = options.cellSize === undefined ? undefined : options.cellSize * file.scale
  const imported = importPixels(file.pixels, { ...options, cellSize })
  if (imported.ok) return { ...imported, notes: [...file.notes, ...imported.notes] }
  return { ...imported, message: [...file.notes, imported.message].join(' ') }
}
