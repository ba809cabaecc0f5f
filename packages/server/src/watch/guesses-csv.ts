import { Position } from '@mazemates/model/position'
import type { SearchName } from '@mazemates/model/search/searches'
import { stringify } from 'csv-stringify/sync'

export interface RevealedQuestion {
  /** From 1, in each room. */
  readonly number: number
  readonly search: SearchName
  /** The step at which it was asked. */
  readonly step: number
  readonly cell: Position
  readonly guesses: readonly { readonly name: string; readonly cell: Position }[]
}

export function guessesCsv(questions: readonly RevealedQuestion[]): string {
  const header = ['question', 'search', 'step', 'name', 'guess_x', 'guess_y', 'right_x', 'right_y', 'correct']
  const rows = questions.flatMap(({ number, search, step, cell: right, guesses }) =>
    guesses.map(({ name, cell }) => {
      return [number, search, step, name, cell.x, cell.y, right.x, right.y, Number(Position.equals(cell, right))]
    }),
  )
  // The mark makes spreadsheets read names as UTF-8, and the escape keeps a name from running as a formula.
  return stringify([header, ...rows], { bom: true, escape_formulas: true })
}
