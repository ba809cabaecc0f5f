import { analyze } from '@mazemates/model/analysis/analyze'
import {
  EXPORTERS,
  type ExportFormat,
  type ExportOptions,
  exportMaze,
  exportSheet,
} from '@mazemates/model/formats/export/export-maze'
import { type Imported, importMaze } from '@mazemates/model/formats/import/import-maze'
import {
  type ImportOptions,
  type ImportRefusal,
  refuse,
  refuseIfFileTooBig,
} from '@mazemates/model/formats/import/reading'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expose } from 'comlink'
import { hasPngSignature } from 'fast-png'
import { type Ends, suggestEnds } from './suggest-ends.ts'

export interface Preview extends Omit<Imported, 'puzzle'> {
  readonly maze: PackedPuzzle
  readonly steps: number | null
  readonly suggested: Ends | null
  readonly isPicture: boolean
}

export interface NoPreview extends ImportRefusal {
  /** For `which-wall`: pictures of the maze with 0 as the wall, and with 1. */
  readonly pictures?: readonly Blob[]
}

async function preview(file: Blob, options: ImportOptions): Promise<Preview | NoPreview> {
  const tooBig = refuseIfFileTooBig(file.size)
  if (tooBig) return tooBig
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) return refuse('unreadable', "This can't be opened. Is it a folder, or has it been moved?")
  const bytes = new Uint8Array(buffer)
  const result = importMaze(bytes, options)
  if (result.ok) {
    const { puzzle, ...rest } = result
    return {
      ...rest,
      maze: packPuzzle(puzzle),
      steps: analyze(puzzle).steps,
      suggested: suggestEnds(puzzle),
      isPicture: hasPngSignature(bytes),
    }
  }
  if (result.code !== 'which-wall') return result
  const readings = ([0, 1] as const).map((wall) => importMaze(bytes, { wall }))
  return { ...result, pictures: readings.flatMap((reading) => (reading.ok ? toBlob(reading.puzzle, 'png', {}) : [])) }
}

function toBlob(puzzle: Imported['puzzle'], format: ExportFormat, options: ExportOptions): Blob {
  const bytes = exportMaze(puzzle, format, options) as Uint8Array<ArrayBuffer>
  return new Blob([bytes], { type: EXPORTERS[format].mediaType })
}

const jobs = {
  preview,
  toFile: (maze: PackedPuzzle, format: ExportFormat, options: ExportOptions): Blob =>
    toBlob(unpackPuzzle(maze), format, options),
  toPrintPage: (maze: PackedPuzzle, options: ExportOptions): string => exportSheet(unpackPuzzle(maze), options),
}

export type FileJobs = typeof jobs

expose(jobs)
