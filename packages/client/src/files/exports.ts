import type { ExportFormat } from '@mazemates/model/formats/export/export-maze'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Room } from '@mazemates/sdk/room'
import { say } from '../room/message.ts'
import { download } from '../ui/download.ts'
import { fileNameFor } from './file-name.ts'
import { inWorker } from './in-worker.ts'
import './print.css'

export async function saveMaze({ state }: Room, format: ExportFormat): Promise<void> {
  const { title } = state
  const name = `${fileNameFor(title)}.${format}`
  say(`Exporting ${name}…`)
  const file = await inWorker((jobs) => jobs.toFile(packPuzzle(state.built.puzzle), format, { title }))
  download(name, file, file.type)
  say(`Exported ${name}.`, 'success')
}

export async function printMaze({ state }: Room, solution: boolean): Promise<void> {
  say('Laying out the page…')
  const markup = await inWorker((jobs) =>
    jobs.toSheet(packPuzzle(state.built.puzzle), { title: state.title, solution }),
  )
  const sheet = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement
  sheet.classList.add('print-sheet')
  document.querySelector('.print-sheet')?.remove()
  document.body.append(sheet)
  say('')
  print()
  // Phones fire afterprint before they have drawn the page, so the sheet stays until the user is back.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => sheet.remove(), { once: true })
}
