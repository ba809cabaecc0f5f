import type { Puzzle } from '../../puzzle.ts'
import { runSearch } from '../../search/searches.ts'
import type { Trail } from '../../trail.ts'
import { tidyTitle } from '../labels.ts'
import { toPng } from './png.ts'
import { toPrintPage, toSheet } from './print.ts'
import { toCsv, toJson, toTextFile } from './rows.ts'
import { toSvg } from './svg.ts'

export interface ExportOptions {
  readonly title?: string
  /** Draws a cheapest trail, in `svg` and `html`. Without terrain, that is a shortest one. */
  readonly solution?: boolean
}

interface Exporter {
  readonly mediaType: string
  write(puzzle: Puzzle, title: string, solution: boolean): string | Uint8Array
}

/** By file extension. `html` is the print layout. */
export const EXPORTERS = {
  txt: { mediaType: 'text/plain', write: toTextFile },
  json: { mediaType: 'application/json', write: toJson },
  csv: { mediaType: 'text/csv', write: toCsv },
  png: { mediaType: 'image/png', write: toPng },
  svg: {
    mediaType: 'image/svg+xml',
    write: (puzzle, title, solution) => toSvg(puzzle, title, solution ? cheapestTrail(puzzle) : null),
  },
  html: {
    mediaType: 'text/html',
    write: (puzzle, title, solution) => toPrintPage(exportSheet(puzzle, { title, solution }), title),
  },
} satisfies Record<string, Exporter>

export type ExportFormat = keyof typeof EXPORTERS

export function exportMaze(puzzle: Puzzle, format: ExportFormat, options: ExportOptions = {}): Uint8Array {
  const exporter: Exporter = EXPORTERS[format]
  const content = exporter.write(puzzle, tidyTitle(options.title ?? ''), options.solution ?? false)
  return typeof content === 'string' ? new TextEncoder().encode(content) : content
}

/** The print layout alone, as HTML for a page to print. */
export function exportSheet(puzzle: Puzzle, { title = '', solution = false }: ExportOptions): string {
  return toSheet(puzzle, tidyTitle(title), solution ? cheapestTrail(puzzle) : null, solution)
}

function cheapestTrail(puzzle: Puzzle): Trail | null {
  const start = puzzle.getExplorerPosition()
  const goal = puzzle.getGoal()
  const search = puzzle.maze.hasTerrain() ? 'dijkstra' : 'bfs'
  return start && goal ? runSearch(puzzle.maze, start, goal, { search }).trail : null
}
