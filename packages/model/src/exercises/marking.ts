import type { SearchName } from '../search/searches.ts'
import { cheapestRules } from './cheapest.ts'
import { containerRules } from './container.ts'
import { orderRules } from './order.ts'
import type { Cells, Rules } from './rules.ts'
import { openSheet, type Sheet } from './sheet.ts'
import { SLIPS, type Slip } from './slips.ts'
import type { Task } from './task.ts'

export const FULL_MARKS = 100

export interface Mark {
  /** The percentage of the answer that came before its first wrong step. */
  readonly score: number
  /** Null for a right answer. Steps count from 1. */
  readonly wrong: { readonly step: number; readonly slip: Slip } | null
}

/** How to show an answer: play this search on the sheet as far as this step, and say this. */
export interface Explanation {
  readonly search: SearchName
  readonly step: number
  /** A right answer, which agrees with the pupil's for as long as one can. */
  readonly right: Cells
  /** What went wrong and why, or null. */
  readonly sentence: string | null
}

export function rulesOf(task: Task): Rules {
  if (task.kind === 'cheapest') return cheapestRules
  return task.kind === 'order' ? orderRules(task.search) : containerRules(task.search)
}

/** Why these cells are no answer at all, right or wrong, or null. */
export function whyNotAnswer(task: Task, sheet: Sheet, cells: Cells): string | null {
  const opened = openSheet(sheet)
  const isOpen = (cell: number): boolean => cell in opened.maze.cells && opened.maze.isPassableAt(cell)
  return cells.every(isOpen) ? rulesOf(task).whyUnfinished(opened, cells) : 'Choose only open cells of your maze.'
}

/** The cells must have passed `whyNotAnswer`. */
export function markAnswer(task: Task, sheet: Sheet, cells: Cells): Mark {
  const mistake = rulesOf(task).findMistake(openSheet(sheet), cells)
  if (!mistake) return { score: FULL_MARKS, wrong: null }
  const { place, right, slip } = mistake
  const score = Math.round((FULL_MARKS * place) / Math.max(right.length, place + 1))
  return { score, wrong: { step: place + 1, slip } }
}

export function explain(task: Task, sheet: Sheet, cells: Cells): Explanation {
  const rules = rulesOf(task)
  const opened = openSheet(sheet)
  const mistake = rules.findMistake(opened, cells)
  return {
    search: rules.search,
    step: rules.stepOf(opened, mistake?.place ?? cells.length),
    right: mistake?.right ?? cells,
    sentence: mistake && `${rules.describe(opened, cells, mistake)} ${SLIPS[mistake.slip].reason}`,
  }
}
