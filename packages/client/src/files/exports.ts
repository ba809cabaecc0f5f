import type { ExportFormat } from '@mazemates/model/formats/export/export-maze'
import type { Size } from '@mazemates/model/maze'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Room } from '@mazemates/sdk/room'
import { say } from '../room/message.ts'
import { confirm } from '../ui/confirm.tsx'
import { download, fileNameFor } from '../ui/download.ts'
import { inFileWorker } from '../workers.ts'
import { printSheet } from './sheet.ts'

/** On one page, a larger maze has cells of under a millimetre. */
const MOST_PRINTED = { width: 180, height: 210 }

export async function saveMaze({ state }: Room, format: ExportFormat): Promise<void> {
  const { title } = state
  const name = `${fileNameFor(title)}.${format}`
  say(`Exporting ${name}…`)
  const file = await inFileWorker((jobs) => jobs.toFile(packPuzzle(state.built.puzzle), format, { title }))
  download(name, file, file.type)
  say(`Exported ${name}.`, 'success')
}

export async function printMaze({ state }: Room, solution: boolean): Promise<void> {
  if (!(await isWorthPrinting(state.built.puzzle.maze))) return
  say('Laying out the page…')
  const markup = await inFileWorker((jobs) =>
    jobs.toPrintPage(packPuzzle(state.built.puzzle), { title: state.title, solution }),
  )
  say('')
  printSheet(markup)
}

async function isWorthPrinting({ width, height }: Size): Promise<boolean> {
  if (width <= MOST_PRINTED.width && height <= MOST_PRINTED.height) return true
  return confirm({
    title: 'Too fine for a pencil',
    message: `One page holds about ${MOST_PRINTED.width}x${MOST_PRINTED.height} cells, and this maze is ${width}x${height}. For a poster, export it as a drawing (SVG).`,
    action: 'Print anyway',
  })
}
