import { SHEET_STYLES, toSheet } from '@mazemates/model/formats/export/print'
import type { Puzzle } from '@mazemates/model/puzzle'
import { onWindow, stopAll } from '../ui/listen.ts'
import './print.css'

/** A maze to print, or `hidden` while fog or the dark keeps it from whoever is printing. */
export type Printable = { readonly puzzle: Puzzle; readonly title: string } | 'hidden'

const HIDDEN_SHEET = '<p class="print-sheet">This maze is still hidden. Print it when the run is over.</p>'
/** Past this, a cell is under half a millimetre, and laying them all out would hold up the page for up to seconds. */
const MOST_CELLS = 512 * 512
const TOO_FINE_SHEET =
  '<p class="print-sheet">This maze is too fine for one page. In Build, Export can make a drawing (SVG) for a poster, or print it anyway.</p>'

/** True while the sheet is one that was asked for in the Export menu, which may have a solution. */
let isChosen = false

/** Prints this sheet in place of the page. */
export function printSheet(markup: string): void {
  showSheet(markup)
  isChosen = true
  print()
  // Phones fire afterprint before they have drawn the page, so the sheet stays until the user's next press.
  const stop = stopAll(onWindow('pointerdown', forget), onWindow('keydown', forget))
  function forget(): void {
    stop()
    removeSheet()
  }
}

/** Makes the browser's own Print print what `read` gives, or the page if that is null. Returns a function that ends this. */
export function answerPrint(read: () => Printable | null): () => void {
  // The browser does not wait for anything after this event, so the sheet cannot be made in a worker.
  const stop = onWindow('beforeprint', () => {
    if (isChosen) return
    const printable = read()
    if (!printable) removeSheet()
    else showSheet(sheetOf(printable))
  })
  return stopAll(stop, removeSheet)
}

function sheetOf(printable: Printable): string {
  if (printable === 'hidden') return HIDDEN_SHEET
  const { puzzle, title } = printable
  return puzzle.getWidth() * puzzle.getHeight() > MOST_CELLS ? TOO_FINE_SHEET : toSheet(puzzle, title, null, false)
}

function showSheet(markup: string): void {
  removeSheet()
  const { body } = new DOMParser().parseFromString(markup, 'text/html')
  for (const [selector, style] of Object.entries(SHEET_STYLES)) {
    for (const part of body.querySelectorAll<HTMLElement>(selector)) part.style.cssText += style
  }
  document.body.append(...body.children)
  document.documentElement.classList.add('has-sheet')
}

function removeSheet(): void {
  isChosen = false
  document.querySelector('.print-sheet')?.remove()
  document.documentElement.classList.remove('has-sheet')
}
