import type { Imported } from '@mazemates/model/formats/import/import-maze'
import { type Legend, type Mark, ROLES } from '@mazemates/model/formats/import/legend'
import { isColor, isVisible, nameMark, unitOf } from '@mazemates/model/formats/import/mark-names'
import type { ImportRefusal } from '@mazemates/model/formats/import/reading'
import { swapWallAndFloor } from '@mazemates/model/formats/import/swaps'
import { counted } from '@mazemates/model/words'
import { spellMark } from './mark-arguments.ts'

const MOST_MARKS_LISTED = 16
const FLAG_THAT_ANSWERS: Partial<Record<ImportRefusal['code'], string>> = {
  'which-wall': 'Name the wall with --wall 0 or --wall 1.',
  'which-cell-size': 'Say how many with --cell-size.',
}
const COSTS_ADVICE = 'If its digits are costs, add --costs.'

/** A refusal, with the marks that were found and the flags that could answer it. */
export function explainRefusal(refusal: ImportRefusal): string {
  const { code, message, mayBeCosts, marks = [] } = refusal
  const sentence = [message, FLAG_THAT_ANSWERS[code], mayBeCosts && COSTS_ADVICE].filter(Boolean).join(' ')
  if (marks.length === 0 || code === 'bad-end' || code === 'which-cell-size') return sentence
  return [sentence, ...listMarks(refusal), ...(code === 'which-wall' ? [] : [howToAnswer(marks)])].join('\n')
}

/** What to say of a reading that was a guess: how each mark was taken, and the flags that confirm or change it. */
export function explainGuess(imported: Imported): string[] {
  const { marks, isThinWalled } = imported
  const taken = Object.fromEntries(marks.flatMap(({ mark, role }) => (role ? [[mark, role]] : [])))
  const swapped = isThinWalled ? null : swapWallAndFloor(marks)
  return [
    `Check this guess at what the ${marks.some(({ mark }) => isColor(mark)) ? 'colours' : 'symbols'} mean:`,
    ...listMarks(imported),
    `To confirm it, or to change a part: ${flagsOf(taken, marks)}`,
    ...(swapped ? [`To swap wall and floor: ${flagsOf(swapped, marks)}`] : []),
  ]
}

/** The flags that would read an accepted file another likely way. */
export function otherReadings({ marks, notes, mayBeCosts }: Imported, hasChosenEnds: boolean): string[] {
  const hasColor = (end: string): boolean => marks.some(({ mark, role }) => role === end && isColor(mark))
  // A picture that needed no note is our own export, whose ends are certain.
  const maySwap = !hasChosenEnds && notes.length > 0 && hasColor('start') && hasColor('goal')
  return [
    ...(maySwap ? ['To swap the start and the goal, add --swap-ends.'] : []),
    ...(mayBeCosts ? [COSTS_ADVICE] : []),
  ]
}

/** A table of the marks, a line each. */
export function listMarks({ ok, marks = [] }: Imported | ImportRefusal): string[] {
  const rows = marks
    .slice(0, MOST_MARKS_LISTED)
    .map(({ mark, count, role }) => [role ?? 'unknown', labelOf(mark), counted(count, unitOf(mark, ok))])
  const widths = [0, 1].map((column) => Math.max(...rows.map((row) => row[column].length)))
  const more = marks.length - rows.length
  return [
    ...rows.map(([role, label, cells]) => `  ${role.padEnd(widths[0])}  ${label.padEnd(widths[1])}  ${cells}`),
    ...(more > 0 ? [`  and ${more} more`] : []),
  ]
}

/** Such as `W`, `. (dot)`, `space` or `#00ab1c (green)`. */
export function labelOf(mark: string): string {
  const name = nameMark(mark)
  return name === mark || !isVisible(mark) ? name : `${mark} (${name})`
}

function howToAnswer(marks: readonly Mark[]): string {
  const unknown = marks.slice(0, MOST_MARKS_LISTED).filter(({ role }) => role === null)
  if (unknown.length === 0) return 'To change how one is taken, name it with --wall, --floor, --start or --goal.'
  const wall = marks.some(({ role }) => role === 'wall') ? null : unknown[0]
  const example: Legend = Object.fromEntries(unknown.map((found) => [found.mark, found === wall ? 'wall' : 'floor']))
  return `Say which is which with --wall, --floor, --start and --goal, as in: ${flagsOf(example, marks)}`
}

function flagsOf(legend: Legend, marks: readonly Mark[]): string {
  const listed = marks.slice(0, MOST_MARKS_LISTED)
  return ROLES.flatMap((role) =>
    listed.filter(({ mark }) => legend[mark] === role).map(({ mark }) => `--${role} ${spellMark(mark, marks)}`),
  ).join(' ')
}
