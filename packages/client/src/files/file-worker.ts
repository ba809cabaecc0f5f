import { costsFrom, distancesFrom, UNREACHABLE } from '@mazemates/model/analysis/distances'
import {
  EXPORTERS,
  type ExportFormat,
  type ExportOptions,
  exportMaze,
  exportSheet,
} from '@mazemates/model/formats/export/export-maze'
import { decodePixels } from '@mazemates/model/formats/import/decode-pixels'
import { importFile } from '@mazemates/model/formats/import/import-file'
import type { Imported } from '@mazemates/model/formats/import/import-maze'
import type { Decoded, Painter } from '@mazemates/model/formats/import/painter'
import type { ImportOptions, ImportRefusal } from '@mazemates/model/formats/import/reading'
import type { Puzzle } from '@mazemates/model/puzzle'
import { type PackedPuzzle, packPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { expose } from 'comlink'
import { hasPngSignature } from 'fast-png'
import { bytesOf } from './file-bytes.ts'
import { type Ends, suggestEnds } from './suggest-ends.ts'

export interface Preview extends Omit<Imported, 'puzzle'> {
  readonly maze: PackedPuzzle
  /** The fewest steps and the lowest cost from the start to the goal, or null if no trail joins them. */
  readonly steps: number | null
  readonly cost: number | null
  readonly suggested: Ends | null
  readonly isPicture: boolean
}

/** One way to read a file's digits, and the maze that it gives. */
export interface Choice {
  readonly options: ImportOptions
  readonly picture: Blob
}

export interface NoPreview extends ImportRefusal {
  /** For `which-wall`. */
  readonly choices?: readonly Choice[]
}

async function decode(file: Blob, paint: Painter, side?: number): Promise<Decoded | ImportRefusal> {
  const bytes = await bytesOf(file)
  return 'ok' in bytes ? bytes : decodePixels(bytes, paint, side)
}

/** `decoded` is what `decodeOnce` made of the file. */
async function preview(
  file: Blob,
  options: ImportOptions,
  decoded?: Decoded | ImportRefusal | null,
): Promise<Preview | NoPreview> {
  const content = decoded ?? (await bytesOf(file))
  const result = importFile(content, options)
  if (result.ok) {
    const { puzzle, ...rest } = result
    return {
      ...rest,
      maze: packPuzzle(puzzle),
      steps: measureTrail(puzzle, distancesFrom),
      cost: measureTrail(puzzle, costsFrom),
      suggested: suggestEnds(puzzle),
      isPicture: 'ok' in content || hasPngSignature(content),
    }
  }
  if (result.code !== 'which-wall') return result
  const { costs } = options
  const answers: ImportOptions[] = [
    ...(result.mayBeCosts ? [{ costs: true }] : []),
    { costs, wall: 1 },
    { costs, wall: 0 },
  ]
  const choices = answers.flatMap((answer) => {
    const reading = importFile(content, answer)
    return reading.ok ? { options: answer, picture: toBlob(reading.puzzle, 'png', {}) } : []
  })
  return { ...result, choices }
}

function measureTrail(puzzle: Puzzle, measureFrom: typeof costsFrom): number | null {
  const [start, goal] = [puzzle.getExplorerPosition(), puzzle.getGoal()]
  const length = start && goal && measureFrom(puzzle.maze, start)[puzzle.maze.indexOf(goal)]
  return length === UNREACHABLE ? null : length
}

function toBlob(puzzle: Puzzle, format: ExportFormat, options: ExportOptions): Blob {
  const bytes = exportMaze(puzzle, format, options) as Uint8Array<ArrayBuffer>
  return new Blob([bytes], { type: EXPORTERS[format].mediaType })
}

const jobs = {
  decode,
  preview,
  toFile: (maze: PackedPuzzle, format: ExportFormat, options: ExportOptions): Blob =>
    toBlob(unpackPuzzle(maze), format, options),
  toPrintPage: (maze: PackedPuzzle, options: ExportOptions): string => exportSheet(unpackPuzzle(maze), options),
}

export type FileJobs = typeof jobs

expose(jobs)
